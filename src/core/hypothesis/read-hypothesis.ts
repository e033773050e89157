import { relativesIn } from '../assertion/relatives.ts';
import { readConstraints } from '../quantities/read-constraints.ts';
import type { Terminology } from '../terminology/types.ts';
import { blanked, contains, contentWords, overlaps } from '../text/words.ts';
import { readWindows } from '../time/read-windows.ts';
import type { TimeWindow } from '../time/types.ts';
import { clausesOf } from './clauses.ts';
import { isTreatment } from './condition-kinds.ts';
import { readConditions } from './conditions.ts';
import { exceptedSettings, readExceptions, splitExceptions, withoutDisclaimer } from './exception.ts';
import { eachDenied, readLogic } from './read-logic.ts';
import { affirmativeForm, plainForm } from './reword.ts';
import { narrowingSites } from './sites.ts';
import type { Hypothesis } from './types.ts';
import { unreadAlternativeIn } from './unread-alternative.ts';
import { asksNow, FILLER, idleIn, remarksIn, WORDING } from './wording.ts';

function readRelative(statement: string): Hypothesis['relative'] {
  // In a criterion, "children" are the patients.
  const named = relativesIn(statement).filter(
    ({ span }) => !/child|caregiver/i.test(statement.slice(span.start, span.end)),
  );
  if (!named.length && !WORDING.family.test(statement)) return null;
  const degrees = named.flatMap(({ degree }) => degree ?? []);
  const specific = named.filter(({ span }) => !/relative|famil/i.test(statement.slice(span.start, span.end)));
  return {
    degree: degrees.length ? Math.max(...degrees) : null,
    relations: specific.map((r) => r.relation),
    orSelf: WORDING.orSelf.test(statement),
  };
}

/** A hypothesis taken as it stands, for systems that use no exact logic. */
export function literalHypothesis(text: string): Hypothesis {
  const words = contentWords(text);
  return {
    text,
    statement: text,
    negated: false,
    conditions: [],
    logic: { operator: 'phrase', parts: [] },
    exceptions: [],
    exceptedSettings: [],
    proviso: null,
    sites: [],
    windows: [],
    current: false,
    relative: null,
    asks: { allergy: false, hypothetical: false, uncertain: false, stopped: false },
    words,
    unread: words,
    unreadAlternative: [],
  };
}

/** The hours of "OFF time of at least 2 hours" are a value. */
const isMeasuredTime = (window: TimeWindow, statement: string): boolean =>
  window.unit === 'hour' &&
  window.kind !== 'within' &&
  readConstraints(statement).some((one) => one.measure && contains(one, window));

const DENIES_EACH = /^(?:no|absence of|free of|free from|without|negative for) /i;

export function readHypothesis(text: string, terminology: Terminology): Hypothesis {
  const plain = plainForm(text, terminology);
  const { statement, negated } = affirmativeForm(plain);
  const { main, excepting } = splitExceptions(statement, terminology);
  const asked = remarksIn(main).reduce(blanked, main);
  const windows = readWindows(asked).filter((window) => !isMeasuredTime(window, asked));
  const clauses = clausesOf(asked, windows);
  const { conditions, leftOut, sites, read } = readConditions(asked, clauses, windows, terminology);
  const logic = readLogic(asked, conditions, clauses, terminology);
  const { exceptions, proviso } = readExceptions(excepting, conditions, terminology);

  // "Treatment for gout" asks for more than gout.
  const unnamedTreatment = conditions.some(isTreatment) ? -1 : main.search(WORDING.treatmentFor);
  const words = contentWords(main).filter(
    (word) => !FILLER.has(word.stem) || word.start === unnamedTreatment,
  );
  const accounted = [...read, ...windows, ...idleIn(main), ...relativesIn(main).map(({ span }) => span)];
  const unread = words.filter((word) => !accounted.some((span) => overlaps(span, word)));
  const narrowing = narrowingSites(main, conditions, sites);
  const saysCurrent = clauses.length === 1 && asksNow(main);
  const asks = (name: keyof Hypothesis['asks']) => WORDING[name].test(main);
  return {
    text,
    statement: withoutDisclaimer(statement, excepting, exceptions),
    negated,
    conditions,
    logic: negated && DENIES_EACH.test(plain) ? eachDenied(logic, asked, conditions) : logic,
    exceptions: [...exceptions, ...leftOut],
    proviso,
    exceptedSettings: exceptedSettings(main, excepting.join(' ')),
    sites: sites.map(({ concept }) => concept.id),
    windows,
    current: saysCurrent || (conditions.length > 0 && conditions.every(({ current }) => current)),
    relative: readRelative(statement),
    asks: {
      allergy: asks('allergy'),
      hypothetical: asks('hypothetical'),
      uncertain: asks('uncertain'),
      stopped: asks('stopped'),
    },
    words,
    unread,
    unreadAlternative: unreadAlternativeIn(
      main,
      read.toSorted((a, b) => a.start - b.start),
      unread.filter((word) => !narrowing.some((site) => overlaps(site, word))),
    ),
  };
}
