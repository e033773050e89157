import { after, allMatches, before, pattern, spanOf } from '../quantities/scan.ts';
import { DURATION, durationOf } from './durations.ts';
import type { TimeWindow } from './types.ts';

const AT_LEAST = String.raw`at least|(?:a )?minimum(?: of)?|no less than|not less than|(?:greater|more) than or equal to|≥|>\s?=|>/=`;
const MORE = String.raw`more than|longer than|greater than|over|beyond|exceeding|>`;
const AT_MOST = String.raw`at most|up to|no (?:more|longer) than|not (?:more|longer) than|(?:a )?maximum(?: of)?|less than or equal to|≤|<\s?=|</=`;
const LESS = String.raw`less than|fewer than|shorter than|under|<`;
const WINDOW = pattern('g')`
  (?:\b(?<preposition>within|in|during|for|over(?= (?:the|past|last))|throughout)\s{1,2})?
  (?:(?<atLeast>${AT_LEAST})|(?<atMost>${AT_MOST})|(?<more>${MORE})|(?<less>${LESS}))?\s?
  (?:\bthe\s|(?<=(?:least|than|of) )an?\s(?=\d)|\bbetween (?<from>\d{1,3}) and )?(?:\b(?:past|last|previous|preceding|prior|recent)\s{1,2})?(?:approximately |about )?
  (?:${DURATION}|(?<=(?:past|last|previous|preceding|prior) )(?<bare>day|week|month|year)\b)
  (?: or (?:(?<orMore>more|longer|greater)|(?<orLess>less|fewer|shorter))\b)?
  (?<duration>['’]?s?(?: of| in)? duration)?
  (?<anchor>\s(?:ago|since|before|prior|preceding|previously|earlier|from|after|post|have elapsed|has elapsed)\b)?`;

const RECENT = /\b(?:past|last|previous|preceding|recent|prior(?! to|$))\b/i;
const AGE_BEFORE = pattern(
  '',
)`\b(?:age[ds]?|older|younger|gestation\w*|pregnan\w+|life expectancy|expected survival|survival|survive|live|every|per|next|first|
  adults?|child(?:ren)?|infants?|(?:wo)?men|(?:fe)?males?|patients?|subjects?)\b
  (?:[\s:,(]|\b(?:of|is|be|should|must|between|from|and|or|to|than|for|estimated)\b|[\d<>≥≤=-])*$`;
const NOT_A_WINDOW_AFTER =
  /^['’]?[\s-]*(?:(?:or|and) (?:older|younger|above|over)|old|of age|of life|(?:of )?gestation|pregnant|(?:\/|a |per |each )\s?(?:day|week|night|month)|following|afterwards)/i;
const TO_COME = /\b(?:plan\w*|intend\w*|anticipat\w+|expect\w*|scheduled|will(?:ing)?|agree\w*)\b[^,;]*$/i;
/** What the study will ask of the patient, even where it is counted back from a visit. */
const TO_BE_DONE = pattern(
  '',
)`\b(?:(?:un|in)?ab(?:le|ility) to (?:stop|discontinue|refrain|abstain|withhold|comply|attend|participate)|
  agrees? (?:not )?to|predicted|lifespan|precluding)\b[^,;]*$`;
/** Dioptres, and "h-1" for "an hour". */
const OTHER_UNIT = /\.\d\d ?D$|\d ?h-1$/;
/** A length with no comparator is a least one: "12 months of amenorrhea", "a 2-year history of". */
const BARE_LENGTH =
  /^['’]?s?[ -](?:history\b|of (?!age|life|gestation|pregnan|follow|treatment with the study))/i;
const OPENS_LENGTH = /(?:^|[(:,]|\b(?:with|and|or|had|has|have|an?|as))\s*$/i;
const ENDED = /\b(?:stop\w*|discontinu\w+|complet\w+|finish\w+|wash-?out)\b[^,;]*$/i;
const USED = /\b(?:use|usage|used|received|receipt|treatment|treated|taken|intake)\b[^,;]*$/i;
const BEFORE_ENTRY = /^ (?:to )?(?:the )?(?:screening|enrol|randomi|baseline|inclusion|study|entry)/i;
const AFTER_ENTRY =
  /^ (?:the |study )*(?:randomi[sz]ation|enrol|end of|study|trial|completion of the study|last dose of (?:the )?study)/i;
/** Time that is counted from another event, or that a test takes, is not the patient's past. */
const ELAPSED_BEFORE = /\bafter $/i;
const ELAPSED_AFTER = /^ (?:of )?(?:incubation|rest|fasting|sitting|standing|waking|awakening)\b/i;
const RELAPSE = /\b(?:progress|relaps|recur)\w*[^,;]{0,40}$/i;
const SINCE_TREATMENT =
  /^ (?:of |following )?(?:the )?(?:complet|finish|stopp|discontinu|end of|last (?:dose|platinum)|(?:neo)?adjuvant)/i;
const ONSET = /\b(?:onset|began|begun|beginning|(?:symptoms?|pain) (?:that )?start\w+)\b[^,;]{0,30}$/i;

function kindOf(
  groups: Record<string, string | undefined>,
  lead: string,
  tail: string,
): TimeWindow['kind'] | null {
  const preposition = groups.preposition?.toLowerCase();
  const anchor = groups.anchor?.trim().toLowerCase();
  const long = groups.atLeast ?? groups.more ?? groups.orMore ?? groups.plus;
  const short = groups.atMost ?? groups.less ?? groups.orLess;
  const onset = ONSET.test(lead) || /^ (?:of |the )*(?:symptoms? )?onset/i.test(tail);
  const lasts =
    preposition === 'for' ||
    preposition === 'throughout' ||
    !!groups.duration ||
    /\b(?:last(?:s|ing|ed)|duration|persist\w*|stable)\b[^,;]*$/i.test(lead);

  if (long) return lasts || onset || !anchor ? 'lasting' : 'before';
  if (short) {
    if (lasts || onset || /^ of\b/i.test(tail)) return 'lastingUnder';
    return anchor || preposition || groups.recent || /\(\s?$|\brecent/i.test(lead)
      ? 'within'
      : 'lastingUnder';
  }
  if ((groups.from ?? groups.upTo) && !groups.recent) {
    if (lasts) return 'lastingUnder';
    if (anchor && /ago|before|prior|preced/.test(anchor)) return onset ? 'lastingUnder' : 'within';
  }
  if (preposition === 'within') return onset ? 'lastingUnder' : 'within';
  if (preposition === 'for' || preposition === 'throughout') return 'lasting';
  if (groups.recent ?? (preposition && anchor && anchor !== 'after'))
    return onset ? 'lastingUnder' : 'within';
  if (preposition || groups.upTo || !groups.count) return null;
  if (anchor === 'before' || anchor === 'prior') {
    if (!BEFORE_ENTRY.test(tail) || /(?:\band |[+±])$/.test(lead)) return null;
    if (ENDED.test(lead)) return 'before';
    return lasts ? 'lasting' : USED.test(lead) ? 'within' : null;
  }
  return !anchor && BARE_LENGTH.test(tail) && OPENS_LENGTH.test(lead) ? 'lasting' : null;
}

function findWindows(hypothesis: string): TimeWindow[] {
  return allMatches(WINDOW, hypothesis).flatMap((match): TimeWindow[] => {
    const groups: Record<string, string | undefined> = {
      ...match.groups,
      recent: RECENT.exec(match[0])?.[0],
    };
    const span = spanOf(match);
    span.start += match[0].length - match[0].trimStart().length;
    const lead = before(hypothesis, span.start);
    const tail = after(hypothesis, span.end);
    const past = groups.recent ?? /ago|before|prior|preced|since/i.exec(groups.anchor ?? '');
    if (NOT_A_WINDOW_AFTER.test(tail) || (!past && TO_COME.test(lead))) return [];
    if (
      !past &&
      (!groups.preposition || /surviv|live|expectancy/i.test(lead)) &&
      AGE_BEFORE.test(lead) &&
      !BARE_LENGTH.test(tail)
    )
      return [];
    if (/after|post/i.test(groups.anchor ?? '') && AFTER_ENTRY.test(tail)) return [];
    if (ELAPSED_AFTER.test(tail) || (!groups.anchor && !past && ELAPSED_BEFORE.test(lead))) return [];
    if (TO_BE_DONE.test(lead) || OTHER_UNIT.test(match[0]) || OTHER_UNIT.test(match[0] + tail.slice(0, 2)))
      return [];
    if (/after|post/i.test(groups.anchor ?? '') && /^ (?:an? |any )?(?:previous|prior)\b/i.test(tail))
      return [];
    if (!past && RELAPSE.test(lead) && SINCE_TREATMENT.test(tail)) return [];

    const kind = kindOf(groups, lead, tail);
    if (!kind) return [];
    const { fewest, most, unit } = durationOf(groups);
    // "≥ 18 years" with nothing that lasts is an age.
    if (
      unit === 'year' &&
      fewest >= 12 &&
      !groups.preposition &&
      !past &&
      !/duration|history/i.test(lead + match[0] + tail.slice(0, 9))
    )
      return [];
    const amount = kind === 'within' || kind === 'lastingUnder' ? most : fewest;
    const least = Number(groups.from ?? (groups.upTo && fewest));
    const isStretch =
      least > 0 && amount === most && !/within|past|last|[<>≤≥]|than|most|up to/i.test(match[0]);
    return [
      {
        ...span,
        kind,
        amount,
        unit,
        ...(isStretch && { least }),
        ...((groups.more ?? groups.less) ? { exclusive: true } : {}),
      },
    ];
  });
}

/** The stretches of past time that a hypothesis names. Ages, rates and the study's own future are none. */
export function readWindows(hypothesis: string): TimeWindow[] {
  const windows: TimeWindow[] = [];
  for (const window of findWindows(hypothesis)) {
    const near = windows.at(-1);
    // "At least 2 but no more than 12 weeks before" is one stretch with two edges.
    const isNearEdge =
      (near?.kind === 'lasting' || near?.kind === 'before') &&
      (window.kind === 'within' || window.kind === 'lastingUnder') &&
      near.unit === window.unit &&
      near.amount < window.amount &&
      /^,? (?:but|and) $/i.test(hypothesis.slice(near.end, window.start));
    if (isNearEdge) windows.splice(-1, 1, { ...window, start: near.start, least: near.amount });
    else windows.push(window);
  }
  return windows;
}

export function describeWindow({ kind, amount, unit, exclusive, least }: TimeWindow): string {
  const length = `${amount} ${unit}${amount === 1 ? '' : 's'}`;
  if (least) return kind === 'within' ? `${least} to ${length} ago` : `for ${least} to ${length}`;
  const atLeast = exclusive ? 'more than' : 'at least';
  return {
    within: `in the last ${amount === 1 ? unit : length}`,
    before: `${atLeast} ${length} ago`,
    lasting: `for ${atLeast} ${length}`,
    lastingUnder: `for ${exclusive ? 'less than' : 'at most'} ${length}`,
  }[kind];
}
