import { readConstraints } from '../quantities/read-constraints.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { blanked } from '../text/words.ts';
import { conceptsOf, isDrug } from './condition-kinds.ts';
import type { Condition, Hypothesis, Proviso } from './types.ts';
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
    // "Type 2 diabetes, including insulin-treated, is allowed" goes on to its verb.
    WORDING.exception.test(own) &&
    terminology.concept(example.concept)!.kind !== 'anatomy' &&
    excepted.length > 0 &&
    !excepted.some(({ concept }) => terminology.ancestors(example.concept).has(concept));
  return { start: cue.index, end: cue.index + (leavesOff ? own : text).length };
}

/** `main` has blanks where the exceptions stood, so that its offsets are the statement's. */
export function splitExceptions(
  statement: string,
  terminology: Terminology,
): { main: string; excepting: string[] } {
  const span = exceptionSpan(statement, terminology);
  const text = span ? statement.slice(span.start, span.end) : '';
  if (!span || !text.trim()) return { main: statement, excepting: [] };
  const { main, excepting } = splitExceptions(blanked(statement, span), terminology);
  return { main, excepting: [text.replace(/\.$/, ''), ...excepting] };
}

/** The model takes a closing "X is not considered Y" for the thing asked, so where exact logic has read X it is left out. */
export function withoutDisclaimer(
  statement: string,
  excepting: readonly string[],
  exceptions: readonly Concept[],
): string {
  const last = excepting.at(-1) ?? '';
  const closes =
    exceptions.length > 0 && WORDING.notOne.test(last) && statement.replace(/\.$/, '').endsWith(`. ${last}`);
  return closes ? statement.slice(0, statement.lastIndexOf(last) - 1) : statement;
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

type Excepted = Pick<Hypothesis, 'exceptions' | 'proviso'>;

/** An exception names kinds that do not count, or else the dose or the state in which any kind does not. */
function readException(text: string, conditions: readonly Condition[], terminology: Terminology): Excepted {
  const course = WORDING.shortCourse.test(text);
  const limits = course ? [] : readConstraints(text);
  const matches = terminology.match(text);
  const named = matches.map(({ concept }) => terminology.concept(concept)!);
  const drugs = named.filter(({ kind }) => kind === 'drug').map(({ id }) => id);
  const provided = (kind: Proviso['kind']) => ({ text, kind, limits, drugs });
  if (limits.length)
    return { exceptions: [], proviso: provided(drugs.length || conditions.some(isDrug) ? 'dose' : 'state') };
  if (!named.length && conditions.some(isDrug) && /\boral\b/i.test(text))
    return { exceptions: [], proviso: provided('oral') };

  const asked = conceptsOf(conditions).map(({ id }) => id);
  const exceptions = named.filter(({ id }) => !asked.some((other) => isKindOf(other, id, terminology)));
  const kinds = exceptions.filter(({ id }) => asked.some((other) => terminology.ancestors(id).has(other)));
  // Only a short course of it is allowed, so the kind itself is no exception.
  if (course)
    return {
      exceptions: exceptions.filter(({ id }) => WORDING.setting.test(id)),
      proviso: provided('course'),
    };
  // What follows in "type 2 diabetes, treated or not, is allowed" is said of that other disease.
  if (!kinds.length && matches[0]?.start === 0 && named[0] === exceptions[0] && named[0]!.kind === 'disease')
    return { exceptions: exceptions.filter(({ kind }) => kind === 'disease'), proviso: null };
  // "Treated brain metastases are allowed if stable" excepts a state, though it names a kind.
  const isOfState =
    !kinds.length ||
    (kinds.length === 1 && !WORDING.exception.test(text) && /\b(?:stable|asymptomatic)\b/i.test(text));
  return isOfState && WORDING.settled.test(text)
    ? { exceptions: [], proviso: provided('state') }
    : { exceptions, proviso: null };
}

export function readExceptions(
  excepting: readonly string[],
  conditions: readonly Condition[],
  terminology: Terminology,
): Excepted {
  const each = excepting.map((text) => readException(text, conditions, terminology));
  return {
    exceptions: each.flatMap(({ exceptions }) => exceptions),
    proviso: each.find(({ proviso }) => proviso)?.proviso ?? null,
  };
}
