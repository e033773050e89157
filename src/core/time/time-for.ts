import { after, before, pattern } from '../quantities/scan.ts';
import { overlaps } from '../text/words.ts';
import type { Span } from '../text/types.ts';
import { asLast, DOSE, KIND_OF_DOSE, lastTimeAfter, TAKEN, withLaterTimes } from './later-times.ts';
import { sharedTime } from './result-times.ts';
import type { TimeMention, TimeWindow } from './types.ts';

/** Beyond any of these, a time is about another event. */
const OTHER_EVENT = pattern('')`;|(?<!\bdr|\bmrs?|\bms)\.\s|\n\s*[-•*]|\bfrom \d|
  \b(?:but|however|then|while|whereas|although|despite|because|who|now|until|after|following|s/p|status post|followed by|complicated by|
  vs|versus|compared|seen by)\b`;
const OLDER_EVENT =
  /\b(?:history of|hx|h\/o|follow[- ]?up|f\/u|prior|previous\w*|known|remote|(?<!-|years? )old|healed|discussed|recovering from|due to|since|for)\b/i;
/** In "MI with echo last month" the date is the test's. */
const OWN_TEST = pattern(
  '',
)`\bwith (?:an? |h(?:is|er) )?(?:(?:last|recent|normal) )?(?:echo\w*|tte|ct|mri|scan|labs|a1c|hba1c|e?gfr|creatinine|ef|lvef)\b|
  \bwith (?:an? |h(?:is|er) )?(?:last|latest|normal|clear|clean|stable|surveillance|follow-?up) (?:[\w-]+ )?(?:\w+(?:gram|scopy|graphy)|imaging|scans?|ct|mri|pet|psa|smear|exam|check)\b|
  ^ (?:surveillance|follow[- ]?up|f/u|clinic|rehab\w*|nurse|team|specialist)\b`;
const LAST_DOSE = pattern(
  '',
)`\b(?:(?:last|final|most recent) (?!week|month|year|night)(?:[\w-]+ ){0,2}${DOSE}|last (?:${TAKEN}|used|time(?= (?:s?he|I|on|in)\b)))\b
  (?! (?:change|increase|reduc|adjust))(?:(?!started|began|been on|switched|changed|resumed)[^,;])*$`;
/** In "on methotrexate with last rituximab infusion in March" the date is the other drug's. */
const OTHER_DOSE = pattern(
  '',
)`\b(?:last|final) (?:(?!${KIND_OF_DOSE} )[\w-]+ ${DOSE}|${DOSE} of (?!it|this|which))`;
const NAMED_LAST =
  /(?:\b(?:h(?:is|er)|my|the) |^\W*|[,;:(] ?)(?:last|final|most recent) (?:(?:oral|iv|systemic) |anti-)?$/i;
/** "The December burst was her last oral steroid" dates both. */
const WAS_THE_LAST = /^(?: [\w-]+){0,4} (?:was|were) (?:h(?:is|er)|the|my) (?:last|final|most recent)\b/i;
/** "Had infliximab in March" and "the infusions last fall" date doses, where "started" would date a beginning. */
const OCCASIONS = /^ (?:infusion|injection|dose|shot|cycle|course|burst)s? (?:(?:in|on) (?:the )?)?$/i;
const WAS_GIVEN =
  /(?<!\b(?:has|have) (?:\w+ )?)\b(?:had|received|given|got|took|treated with) (?:(?!and |then )[\w-]+ ){0,3}$/i;
const GOES_ON = /\b(?:start|beg[aiu]n|first|since|continu|still|ongoing|remain|next|due|every|maintenance)/i;
/** The date in "since the February operation" is the operation's. Anything else came at some time after it. */
const AFTER_EVENT = /\b(?:since|after|following) (?:the|his|her) $/i;
const EVENT_NAME =
  /^(?: (?!(?:s?he|I|we|has|have|had|is|was|there|with|and|no|his|her|my|the|an?)\b)[\w-]+){0,2} ?$/i;
const NONE_OF =
  /(?:\bno (?:more |further )?|(?:\bnot|n['’]t) (?:had|received|needed) (?:any |h(?:is|er) |my |an? )?)$/i;
const COMPARED =
  /\b(?:than|comparison (?:to|with)|(?:unchanged|improved|up|down) from)(?: in| on)?(?: the| h(?:is|er))? $/i;
const AGE = /\d[\s-]*(?:(?:years?|yrs?)[\s-]old|y\.?\s?o\.?|y\/o)$/i;
/** "Since January, when the LDL was 118": what follows happened on that day. */
const WHEN = /^,? (?:when|at which (?:time|point))\b/i;
/** A line break counts only in front of a bullet. */
const HARD_WRAP = /[\r\u00a0]|\n(?!\s*[-•*])/g;
const BRACKETS = /\s?\([^()]*\)/g;
/** These describe a tumour, and are no further entries of a list. */
const DESCRIPTION =
  /, (?:(?:stage|grade|gleason) [\w+]+|y?[pc]?T[0-4]\w? ?N\w\w?(?: ?M\w\w?)?|(?:triple|node|ER|PR|HER2)[ -]?(?:negative|positive|[+-]))(?=,)/gi;
/** What has been absent since a day was last there on that day. */
const ABSENT_SINCE =
  /\b(?:sober|clean|abstinent|remission|free|NED|no (?:recurrence|relapse|evidence of (?:disease|recurrence)))\b[^,;]*$/i;
const NEW_CLAUSE = /\b(?:presents?|presented|presenting|complain\w*|comes?|here|returns?|reports?|denies)\b/i;
const NEXT_ITEM = /,(?!\d)|\b(?:and|or)\b/i;
const VERB = /\b(?:is|was|has|had|have|are|were|on|with|he|she|no|not)\b/i;
const ONLY_LINKS =
  /^[\s,(]*(?:(?:which|that|was|occurred|diagnosed|dx|done|performed|first|found|recogni[sz]ed|onset|resected|removed|excised|placed|implanted|last|most recently|back|in|on|since|about)\s+)*$/i;
const OPENS_CLAUSE =
  /(?:^|[;.]\s)[\s\d.)#*•-]*(?:(?:in|on|since|about|labs?|from|drawn|results?|as of|back|date:?|collected:?)\s+)*$/i;

/** "[4.1 on 12/09/25]": the date is that of the value beside it. */
function inOwnBrackets(between: string): boolean {
  return /[([][^)\]]*\d[^)\]]*$/.test(between);
}

/** In "7.1 (March: 8.2)" and "88, in 2023 it was 160" the date opens the words about another value. */
const OPENS_ASIDE = /(?:[([]|,|\bprior|\bprevious\w*)[a-z :]{0,24}$/i;
const ITS_VALUE = pattern(
  '',
)`^\)?(?::|,? (?:it|this) (?:was|had been)| was| =)? [<>~]?\d[\d.,/]*(?![\d.,/]*(?::\d|[ap]m|h\b| ?(?:[ap]m|hrs?)\b))
  (?: ?%| ?[a-zµ]+/\w+| (?:L|kg|lbs?|ms|mm|cm))?(?:$|[,;)\]]|\.(?!\d))(?<! \d{4}\W?)`;

function reachesBack(text: string, words: string, mention: TimeMention): boolean {
  const between = words.replace(BRACKETS, '').replace(DESCRIPTION, '');
  const tail = after(text, mention.end, 12);
  if (
    inOwnBrackets(between) ||
    [NEW_CLAUSE, OWN_TEST, OTHER_DOSE, COMPARED].some((form) => form.test(between))
  )
    return false;
  if (OPENS_ASIDE.test(between) && ITS_VALUE.test(after(text, mention.end, 32))) return false;
  // A row's last cell may hold a former result with its date.
  if (/\s\s[\d.]+ \($/.test(between)) return false;
  // "Three days of diarrhea" is about what follows it alone.
  if (/^(?:of|history|hx)\b/i.test(tail)) return false;
  if (!NEXT_ITEM.test(between) || ONLY_LINKS.test(between)) return true;
  // A date that closes an entry is that of all of it: "NSTEMI with PCI, January 2026".
  if (mention.days && /^\.?$/.test(tail) && between.endsWith(', ') && !NEXT_ITEM.test(between.slice(0, -2)))
    return true;
  // "Cough, fever and chills for 3 days" is one complaint; "diabetes, MI in 2019" is two entries.
  return (
    mention.kind === 'since' && /\band\b[^,]*$/i.test(between) && !VERB.test(between) && between.length < 50
  );
}

function reachesOn(text: string, between: string, mention: TimeMention): boolean {
  const introduces = /^\s*(?:history of|hx(?: of)?|h\/o|of)\b/i.exec(between);
  const rest = between.slice(introduces?.[0].length ?? 0);
  if (OLDER_EVENT.test(rest) || /^[^([]*[)\]](?!\s*:)/.test(rest)) return false;
  const heads = OPENS_CLAUSE.test(before(text, mention.start)) || /^\)?\s*:/.test(after(text, mention.end));
  if (heads) return true;
  return introduces
    ? !VERB.test(rest)
    : !NEXT_ITEM.test(rest) &&
        !NEW_CLAUSE.test(rest) &&
        !/\b(?:I|[Ww]e) [a-z]/.test(rest.replace(/^\W*(?:I|we) /, ''));
}

function nearestTime(text: string, mentions: readonly TimeMention[], span: Span): TimeMention | undefined {
  // In "eGFR fell from 58 in 2023 to 41" the date is the former value's.
  const inside = mentions.find(
    (mention) =>
      overlaps(mention, span) && !/^,? (?:down |up )?to \d/i.test(text.slice(mention.end, span.end)),
  );
  if (inside) return WHEN.test(text.slice(inside.end, span.end)) ? { ...inside, kind: 'point' } : inside;

  const next = mentions.find(({ start }) => start >= span.end);
  const previous = mentions.findLast(({ end }) => end <= span.start);
  const toNext = text.slice(span.end, next?.start);
  const fromPrevious = text.slice(previous?.end, span.start);
  const near = (between: string) => between.length < 200 && !OTHER_EVENT.test(between);
  const later = next && near(toNext) && reachesBack(text, toNext, next) ? next : undefined;
  if (
    !later &&
    previous &&
    WHEN.test(fromPrevious) &&
    near(fromPrevious) &&
    !/.,|\bso\b|\band (?:s?he|I|we|is|has)\b/i.test(fromPrevious)
  )
    return { ...previous, kind: 'point' };
  const earlier =
    previous && near(fromPrevious) && reachesOn(text, fromPrevious, previous) ? previous : undefined;
  // A time usually follows its event, unless the event follows a time at once ("2019 MI 2021 stroke").
  return earlier && later && fromPrevious.length < 3 && toNext.length > 12 ? earlier : (later ?? earlier);
}

/** "My last Cimzia shot on February 9", "his last irinotecan was in April", "no certolizumab since 2/9". */
function isLastOccasion(text: string, time: TimeMention, span: Span): boolean {
  const lead = before(text, span.start, 30);
  if (time.kind === 'since' && NONE_OF.test(lead)) return time.start >= span.end;
  if (time.end <= span.start && WAS_THE_LAST.test(after(text, time.end))) return true;
  const isDose = OCCASIONS.test(text.slice(span.end, time.start)) || WAS_GIVEN.test(before(text, span.start));
  if (time.kind === 'point' && isDose && !GOES_ON.test(text)) return true;
  return LAST_DOSE.test(before(text, time.start)) || NAMED_LAST.test(lead);
}

function followsEvent(text: string, time: TimeMention, span: Span): boolean {
  if (!time.yearless || !AFTER_EVENT.test(before(text, time.start, 16))) return false;
  if (/ (?:is|are) /i.test(text.slice(span.start, span.end))) return true;
  return span.end <= time.start || !EVENT_NAME.test(text.slice(time.end, Math.max(time.end, span.start)));
}

/**
 * The time of the thing at `span`. `mentions` are those of `readTimes(sentence)`. A course or a thing that recurred has
 * several: `asked` picks the one that such a window is about, and without it the time covers them all.
 */
export function timeFor(
  sentence: string,
  mentions: readonly TimeMention[],
  span: Span,
  asked?: TimeWindow['kind'],
): TimeMention | undefined {
  if (!mentions.length) return undefined;
  const text = sentence.replace(HARD_WRAP, ' ');
  if (AGE.test(text.slice(span.start, span.end))) return undefined;
  const own = nearestTime(text, mentions, span);
  // A result has no beginning: in "no CBC since March (Hb 9)" it is of that day.
  const stated =
    !own || (own.kind === 'since' && own.end <= span.start) ? (sharedTime(text, mentions, span) ?? own) : own;
  const nearest: TimeMention | undefined =
    stated && followsEvent(text, stated, span) ? { ...stated, kind: 'since' } : stated;
  const last = !nearest || nearest.end <= span.start ? lastTimeAfter(text, mentions, span, asked) : undefined;
  if (!nearest || last) return last;
  const isOver =
    nearest.kind === 'since' &&
    ABSENT_SINCE.test(
      before(text, nearest.start, 40) + (/^ ?\w+/.exec(after(text, nearest.end, 12))?.[0] ?? ''),
    );
  if (isOver && asked === 'within') return asLast(nearest);
  if ((asked === 'within' || asked === 'before') && isLastOccasion(text, nearest, span))
    return asLast(nearest);
  return withLaterTimes(text, mentions, nearest, asked);
}
