import { readConstraints } from '../quantities/read-constraints.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { blanked } from '../text/words.ts';
import { conceptsOf } from './condition-kinds.ts';
import type { Condition, Hypothesis } from './types.ts';
import { WORDING } from './wording.ts';

/** An exception runs to the end of its bracket or sentence. It may be a whole clause that says who is still allowed. */
function exceptionSpan(statement: string, terminology: Terminology): Span | null {
  const cue = [WORDING.exception.exec(statement), WORDING.allowance.exec(statement)]
    .filter((found) => found !== null)
    .sort((a, b) => a.index - b.index)[0];
  if (!cue) return null;
  const bracketed = /\([^)]*$/.test(statement.slice(0, cue.index));
  const [text = ''] = statement.slice(cue.index).split(bracketed ? /\)/ : /;|\. /);

  // In "lung disease other than asthma, such as COPD", the examples are of what counts.
  const [own = '', examples = ''] = text.split(
    /, (?:including|such as|e\.?g)\b|(?<=^other than(?: [\w'’-]+){1,3}) \((?:including|such as|e\.?g)\b/i,
  );
  const [example] = terminology.match(examples);
  const excepted = terminology.match(own);
  const leavesOff =
    example &&
    terminology.concept(example.concept)!.kind !== 'anatomy' &&
    excepted.length > 0 &&
    !excepted.some(({ concept }) => terminology.ancestors(example.concept).has(concept));
  return { start: cue.index, end: cue.index + (leavesOff ? own : text).length };
}

/** `main` has blanks where the exception stood, so that its offsets are the statement's. */
export function splitException(
  statement: string,
  terminology: Terminology,
): { main: string; exception: string } {
  const { start, end } = exceptionSpan(statement, terminology) ?? { start: 0, end: 0 };
  return {
    main: blanked(statement, { start, end }),
    exception: statement.slice(start, end).replace(/\.$/, ''),
  };
}

/** The model takes a closing "X is not considered Y" for the thing asked, so where exact logic has read X it is left out. */
export function withoutDisclaimer(
  statement: string,
  exception: string,
  exceptions: readonly Concept[],
): string {
  const closes =
    exceptions.length > 0 &&
    WORDING.notOne.test(exception) &&
    statement.replace(/\.$/, '').endsWith(`. ${exception}`);
  return closes ? statement.slice(0, statement.lastIndexOf(exception) - 1) : statement;
}

export const settingsIn = (text: string): string[] =>
  [...text.matchAll(new RegExp(WORDING.setting, 'gi'))].map(([word]) =>
    word.toLowerCase().replace(/^neo-?|^intra-?/, ''),
  );

/** Treatment "for metastatic disease" leaves out the adjuvant kind without saying so. */
export const exceptedSettings = (main: string, exception: string): string[] =>
  [...settingsIn(exception), ...(WORDING.advancedSetting.test(main) ? ['adjuvant'] : [])].filter(
    (setting) => !settingsIn(main).includes(setting),
  );

/** An exception names kinds that do not count, or else the dose or the state in which any kind does not. */
export function readException(
  text: string,
  conditions: readonly Condition[],
  terminology: Terminology,
): Pick<Hypothesis, 'exceptions' | 'proviso'> {
  const course = WORDING.shortCourse.test(text);
  const limits = course ? [] : readConstraints(text);
  const named = terminology.match(text).map(({ concept }) => terminology.concept(concept)!);
  if (limits.length) return { exceptions: [], proviso: { text, limits, drugs: named.map(({ id }) => id) } };

  const asked = conceptsOf(conditions).map(({ id }) => id);
  const exceptions = named.filter(({ id }) => !asked.some((other) => isKindOf(other, id, terminology)));
  const kinds = exceptions.filter(({ id }) => asked.some((other) => terminology.ancestors(id).has(other)));
  // Only a short course of it is allowed, so the kind itself is no exception.
  if (course)
    return {
      exceptions: exceptions.filter(({ id }) => WORDING.setting.test(id)),
      proviso: { text, limits: [], drugs: [], course },
    };
  // "Treated brain metastases are allowed if stable" excepts a state, though it names a kind.
  const isOfState =
    !kinds.length ||
    (kinds.length === 1 && !WORDING.exception.test(text) && /\b(?:stable|asymptomatic)\b/i.test(text));
  return isOfState && WORDING.settled.test(text)
    ? { exceptions: [], proviso: { text, limits: [], drugs: [] } }
    : { exceptions, proviso: null };
}
