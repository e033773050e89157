import { MEASURES } from '../quantities/measures.ts';
import { findNames } from '../quantities/names.ts';
import { after, before, pattern } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';
import type { TimeMention } from './types.ts';

type Source = 'laboratory' | 'study';

/** These are taken at the visit, whatever the date of the results beside them. */
const AT_THE_VISIT =
  /^(?:(?:systolic|diastolic|mean-arterial)-pressure|(?:heart|respiratory)-rate|temperature|oxygen-saturation|bmi|weight|age)$/;
const FROM_A_STUDY =
  /^(?:lvef|qtc|qrs|pr-interval|pulmonary-|aortic-|fev1|fvc|dlco|t-score|ahi|liver-stiffness|attenuation)/;
const TESTS: Record<Source, string> = {
  laboratory: String.raw`labs?|bloods|blood ?(?:work|tests?)|lab ?work|cbc|fbc|cmp|bmp|panel|profile|lipids|lfts|u&es?|chemistr\w+|results|draw`,
  study: String.raw`echo\w*|tte|tee|mri|muga|ecg|ekg|pfts?|spirometry|dexa|dxa|study|bone density|(?:transient )?elastography|fibroscan`,
};
export const TEST = Object.values(TESTS).join('|');
export const isTakenAtVisit = (id: string): boolean => AT_THE_VISIT.test(id);

/** After one of these, a date is no longer that of the test before it. */
const ELSEWHEN = String.raw`(?:and|but|since|after|before|until|than|compared|due|next|will|to|ordered|planned|repeat\w*|not|no|for|of|as|when|because|s?he|start\w+|stop\w+)\b`;
const namesTest = (source: Source) => ({
  lead: pattern(
    '',
  )`\b(?:${TESTS[source]})(?: (?:were|was|last|drawn|done|taken|checked|obtained|performed|is|are|dates?|back|to|around|this|past|early|late|mid|on|in|of|from|dated))* \(?$|
    \b(?:${TESTS[source]})(?: (?!${ELSEWHEN})[a-z][\w.'’-]*){1,7} (?:on|in|from|dated) (?:early |late |mid-?)?$`,
  tail: pattern('')`^(?:['’]s)? (?:${TESTS[source]})\b`,
});
const NAMES_TEST = { laboratory: namesTest('laboratory'), study: namesTest('study') };
/** With any of these, a result has left the company of the others. */
const APART =
  /\b(?:is|are|has|have|now|current\w*|repeat\w*|recheck\w*|last(?! cycle| dose)|latest|recent\w*|prior|previous\w*|since|but|then|later|after|however|whereas)\b|\.\s/i;
const JOINT = /,(?!\d)(?: and)?|\band\b|\bwith\b/i;
const AT_THAT_TIME = /^ (?:at th(?:e|at) (?:time|point|visit)(?! of)|back then|then(?=$|[.;)]))/i;
const THEN_INSIDE = /\bat th(?:e|at) (?:time|point|visit)\b(?! of)|\bback then\b/i;
const VISIT = /^ (?:[\w-]+ )?(?:visit|appointment|review|admission|stay),/i;
const LAST_SEEN = /\blast (?:seen|reviewed|visit|appointment)(?: was)?(?: in| on)? $/i;
const NOT_SINCE = pattern(
  '',
)`\b(?:no (?:${TEST})|not (?:been )?(?:checked|repeated|measured)) since (?:last )?$`;
const REASON = /^,? (?:for|because of|due to|owing to|on account of|after|with) (?:an? |h(?:is|er) )?$/i;
const ALL = /^ (?:all|both)(?: (?:drawn|done|checked|on|in|from))* $/i;

/** What follows the date of a stay or a visit is told of it: "admitted in January with DKA, A1c 12". */
const ENCOUNTER = pattern(
  '',
)`\b(?:(?:re)?admitted|hospitali[sz]ed|presented|(?:seen in|went to|visited) (?:the )?(?:ED|ER|A&E|urgent care)|(?:ED|ER) visit)
  (?: (?!${ELSEWHEN})[a-z][\w.'’-]*){0,5} $`;

/** The kind of test that the words before a date name. */
export function testBefore(text: string, { start }: Span): Source | undefined {
  const lead = before(text, start);
  return (['laboratory', 'study'] as const).find((source) => NAMES_TEST[source].lead.test(lead));
}

const sourceOf = (words: string) =>
  sourceOfMeasure(/\d/.test(words) ? findNames(words)[0]?.measures : undefined);

export function sourceOfMeasure(ids?: string[]): Source | undefined {
  const id = ids?.find((one) => MEASURES[one]?.reference ?? FROM_A_STUDY.test(one));
  if (!id || AT_THE_VISIT.test(id)) return undefined;
  return FROM_A_STUDY.test(id) ? 'study' : 'laboratory';
}

/** "The CBC on 4/21 was recovering, with ANC 1.2", "in March, when the ALT was 80, AST 61". */
function timeOfTest(text: string, mentions: readonly TimeMention[], span: Span, source: Source) {
  const { lead, tail } = NAMES_TEST[source];
  // A bracket may date a former value in the midst of the list.
  const time = mentions.findLast(
    ({ start, end }) =>
      end <= span.start &&
      !(
        /\d[^()]*$/.test(/\([^()]*$/.exec(before(text, start))?.[0] ?? '') &&
        text.slice(end, span.start).includes(')')
      ),
  );
  if (!time || APART.test(text.slice(time.end, span.end).replace(/\([^()]*\)/g, ''))) return undefined;
  const following = after(text, time.end, 20);
  const isTheirs =
    /^,? when\b/i.test(following) || lead.test(before(text, time.start)) || tail.test(following);
  return isTheirs ? { ...time, kind: 'point' as const } : undefined;
}

/** "Neutrophils 4.4 and platelets 187 last week". */
function timeOfList(text: string, mentions: readonly TimeMention[], span: Span, source: Source) {
  const time = mentions.find(({ start }) => start >= span.end);
  if (time?.kind !== 'point') return undefined;
  const between = text.slice(span.end, time.start);
  const items = between.split(JOINT).slice(1);
  const isAll = ALL.test(items.at(-1) ?? '');
  if (isAll) items.pop();
  if (/[;([]|\bfrom \d/.test(between) || APART.test(text.slice(span.start, time.start))) return undefined;
  if (!items.every((item) => sourceOf(item) === source)) return undefined;
  // In "Cr 1.2, A1c 7.1 in March" the last may be an older result that was added to today's.
  const isVague =
    /\bin $/i.test(between) || (time.daysBefore?.[1] ?? 0) > 31 || time.yearsBefore !== undefined;
  return isAll || (items.length && (!isVague || /\b(?:and|with)\b/i.test(between))) ? time : undefined;
}

/** "Stopped in 2022 for an ALT of 300", "diagnosed in the spring, A1c 10.4 at that time". */
function timeOfOccasion(text: string, mentions: readonly TimeMention[], span: Span, isResult: boolean) {
  const time = mentions.findLast(({ end }) => end <= span.start);
  if (!time) return undefined;
  const between = text.slice(time.end, span.start);
  const lead = before(text, time.start, 40);
  const words = text.slice(span.start, span.end);
  const isVisit =
    (/^(?:at|during|on) (?:the|his|her) $/i.test(lead) && VISIT.test(between)) ||
    (LAST_SEEN.test(lead) &&
      /^,? (?:and )?(?:h(?:is|er) |the )?$/i.test(between) &&
      / (?:was|were) /i.test(words));
  const isLastTest =
    NOT_SINCE.test(lead) && (between === ' (' || AT_THAT_TIME.test(after(text, span.end, 20)));
  if ((isVisit && /\d/.test(words) && !APART.test(between + words)) || isLastTest)
    return { ...time, kind: 'point' as const };
  const isThen = AT_THAT_TIME.test(after(text, span.end, 20)) || THEN_INSIDE.test(words);
  if (isThen && (time.kind === 'point' || !time.daysBefore)) return { ...time, kind: 'point' as const };
  if (time.kind !== 'point' || !isResult) return undefined;
  const isOfStay =
    ENCOUNTER.test(before(text, time.start)) && !APART.test(between + words) && !/;/.test(between);
  return isOfStay || (REASON.test(between) && /\w\wed\b|\bheld\b/i.test(lead)) ? time : undefined;
}

/** The time that a result shares with the others of its test or its list. */
export function sharedTime(
  text: string,
  mentions: readonly TimeMention[],
  span: Span,
): TimeMention | undefined {
  const source = sourceOf(text.slice(span.start, span.end));
  const shared =
    source && (timeOfTest(text, mentions, span, source) ?? timeOfList(text, mentions, span, source));
  return shared ?? timeOfOccasion(text, mentions, span, source !== undefined);
}
