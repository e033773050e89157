import { isOfOtherFluid } from './fluids.ts';
import { exactValue, isBound } from './intervals.ts';
import { RELATIVE } from './read-patient.ts';
import { after, before, pattern } from './scan.ts';
import type { Quantity } from './types.ts';

const CLAUSE = String.raw`(?:[^,;:.()]|\.\d|:(?=\s?\S+\s?[<>≤≥])){0,40}$`;
const GOAL = String.raw`(?<!(?:at|above|below|to|of|over|under) )(?:goal|target)s?|aim\w*|(?<!\bin )keep\w*|maintain|titrate|thresholds?`;
/** What is wished for or feared is no value. */
const WISHED = pattern(
  '',
)`\b(?:${GOAL}|if|unless|until|should|wants?|(?<!(?:looks?|seems?|sounds?|feels?) )like|
  hop(?:e|es|ing) (?:to|for)|must|permissive|allow|sliding scale|limit\b(?<!(?:upper|lower|normal) limit))\b${CLAUSE}|
  \b(?:goal|target|threshold|parameter|sliding scale)s?(?<!(?:at|above|below|to|of|over|under) \w+): $`;
/** An order that waits for a value. With a past tense ("transfused for Hb 6.5") the value was measured. */
const AWAITED = pattern('')`(?:^|[.;:(-]|\b(?:will|to|please))\W*(?:
  (?:transfuse|call|page|notify|return|seek|go to)(?! to clinic| visit| from)\b[^,;.\d]{0,30}\b(?:for|at|with)(?: an?)?|
  (?:resume|restart|start|stop|discontinue|proceed|discharge)\b[^,;.]{0,40}\b(?:when|once)(?: h(?:is|er)| the)?) $`;
const REPLETED = /\b(?:replete|replace|correct|wean|oxygen to)\b[^,;]*$/i;
const FORMER = pattern(
  '',
)`\b(?:ref|(?<!back to |returned to )baseline|previous(?:ly)?|used to|prior(?! to)|peak(?:ed)?(?! flow| exp)|nadir|
  (?:reference|normal) (?:range|value)s?|(?:defined|diagnostic) (?:as|of))\b${CLAUSE}|
  \b(?:highest|heaviest|usual|pre-?pregnancy|pre-?morbid|lowest) $`;
/** What is bracketed with a peak is as old: "creatinine peaked at 2.9 (eGFR 23)". */
const BESIDE_PEAK = /\b(?:peak(?:ed)?|nadir)(?: at| of)? [\d.,]+(?: ?[a-zµ/]+)? \($/i;
const NOT_A_BOUND = pattern(
  '',
)`\b(?:goal|target|hold|call|notify|return|seek|when|whenever|for|no|not|never|denies|without|avoid|criteria|precautions|
  optimal|desirable|recommend(?:ed|ation)?|guideline|require[ds]?|eligible|if|transfuse|go to)s?\b[^;]*$|
  \b(?:once(?! daily| a )|prn|as needed|needs?|treat|(?:contra)?indicated)\b[^,;]*$`;
const INTERPRETATION = pattern(
  '',
)`^[\s:=,-]{0,4}(?:(?:is|are|may|can|would)(?: be)? (?:the |our |usually |generally )?)?
  (?:goal|target|indicat|suggest|diagnostic|consistent with|considered|normal|optimal|desirable|(?:pre-?)?diabet|increased risk|
  borderline|equivocal|indeterminate|reported as|associated with|recommended|therapeutic|expected|seen in|predicts?\b|rules? out|reflects?\b|warrants?\b|should|
  give\b|required|needed)`;
const SOMEONE_ELSE = pattern(
  '',
)`\b${RELATIVE}(?:['’]s(?! (?:urging|request|insistence|suggestion|prompting|advice|house|home|cuff|machine|meter|scales?)\b)| (?:has|had|with|whose|is|was|smokes|drinks|weighs|does|doesn|never))\b(?:(?!\b(?:patient|s?he)\b)[^;,])*$`;
const NOT_PRESENT_AFTER =
  /^\s?(?:at baseline|previously|\(baseline\)|(?:weight |points? )?(?:increase|decrease|gain|loss|higher|lower|up|down|drop|reduction|decline)\b(?! from| extrem)|points? (?:better|worse)|improvement|reversibility|(?:response|responder|not (?:reached|achieved)|would|means)\b)/i;
/** A value that is asked for, foreseen or someone else's. */
const SUPPOSED = pattern(
  '',
)`\b(?:requires?|needs?|(?<!as )expect(?:ed)?|(?<!(?:%|percent|of) ?)predicted|projected|anticipated|donor|
  (?:contraindicated|reduced?|avoid) (?:at|below|above))(?: (?:an?|post-?op\w*))? $`;
/** Words that put a value in an earlier chapter of the illness, with no date. */
const CHAPTER =
  String.raw`when (?:s?he was |it was )?(?:first )?diagnosed|at (?:its|h(?:is|er)) (?:worst|heaviest|peak|lowest)|in the past(?! \w+ (?:day|week|month|year)| (?:day|week|month|year))|
  during (?:that|h(?:is|er) (?:last|first|previous)|a (?:prior|previous)) (?:flare|admission|episode|pregnancy|relapse|stay)`.replace(
    /\n\s*/g,
    '',
  );
const BEFORE_TREATMENT = String.raw`(?:before|prior to) (?:start\w+|beginning|treatment|therapy|(?:h(?:is|er) |the |an? )?(?:statins?|chemo\w*|art|biologics?|sleeve|bypass|transplant\w*))\b(?! today)`;
const EARLIER_LEAD = pattern(
  '',
)`\b(?:${CHAPTER}|${BEFORE_TREATMENT}|historically|originally)\b(?:(?!\b(?:and|but|is)\b)[^,;:.]){0,30},? $|
  \b(?:untreated|pre-?(?:treatment|statin|art)|once|best[ -]ever) $`;
const EARLIER_TAIL = pattern('')`^ (?:${CHAPTER}|${BEFORE_TREATMENT})\b(?!,? (?:in|on|last|this) )`;
/** These describe the illness as it was found, or are taken once before its treatment. */
const LASTING =
  /stage|grade|gleason|breslow|ki-67|pd-l1|positive|recurrence|ipi|ipss-r|^rai|pack|birth|height|nihss|aspects/;
/** A result that its writer disowns. */
const SPURIOUS = pattern(
  '',
)`^[\s,(-]+(?:(?:but|was|is|a|the|sample|specimen|likely|probably|grossly|due to) )*
  (?:ha?emoly[sz]ed|spurious|erroneous|artefact|artifact|clump|lab error|(?:entered )?in error|contaminated|wrong patient)`;
/** Unlike a stage or a tumour's marker, these are asked for as they are now. */
const CHANGES_AFTER_DIAGNOSIS = new Set([
  'hba1c',
  'glucose',
  'cd4',
  'hiv-rna',
  'hbv-dna',
  'hcv-rna',
  'lvef',
  'ldl',
  'tsh',
]);
const AT_DIAGNOSIS = /\bat (?:the time of )?diagnosis\b(?!,? (?:in|on|last|this|\(?\d))/i;
const HABIT_ENDED = pattern(
  '',
)`\b(?:former (?:smoker|tobacco)|ex-?smoker|(?<!(?:to|not|never|n['’]t) )quit(?! (?:date|line|attempt|for))|until (?:\d|last|age|s?he))\b`;
const HABIT_RESUMED = /\b(?:now|current\w*|still|again|relaps\w+|resum\w+|restart\w*|but|smokes|drinks)\b/i;

function isPast(text: string, { start, end, measure, interval }: Quantity): boolean {
  const lead = before(text, start, 80);
  const words = text.slice(start, end);
  if (/\b(?:nadir|peaked|(?:been|was) as (?:high|low) as)\b/i.test(words) || BESIDE_PEAK.test(lead))
    return true;
  if (
    CHANGES_AFTER_DIAGNOSIS.has(measure ?? '') &&
    AT_DIAGNOSIS.test(words + after(text, end, 40).replace(/(?<!diagnosis)[,;].*/, ''))
  )
    return true;
  const isEarlier =
    (EARLIER_LEAD.test(lead) && !/\b(?:is|are)\b/i.test(words)) ||
    (EARLIER_TAIL.test(after(text, end)) && /\b(?:was|were|weighed|had)\b/i.test(words));
  // A heart is tested before a treatment that may harm it, and that result is the present one.
  const isWorkUp = measure === 'lvef' && /\b(?:pre-?treatment|before|prior to)\b/i.test(text);
  if (isEarlier && !isWorkUp && !LASTING.test(measure ?? '') && !isToday(text, start, end)) return true;
  if ((measure === 'cigarettes' || measure === 'drinks') && exactValue(interval) !== 0) {
    const tail = after(text, end);
    if (/\b(?:down|back|reduced) from $/i.test(lead)) return true;
    const ended = measure === 'drinks' ? /^[^,;.]{0,15}\buntil\b/i.test(tail) : HABIT_ENDED.test(lead + tail);
    if (ended && !HABIT_RESUMED.test(lead + tail)) return true;
  }
  // A scan's lowest T-score and a night's lowest saturation are results.
  const extreme =
    /\b(?:highest|lowest) $/i.test(lead) && !['weight', 'bmi', 'cd4', 'hba1c'].includes(measure ?? '');
  const movedOn = /\b(?:and|but) (?:was|is|\w+ to) $/i.test(lead);
  return !extreme && !movedOn && FORMER.test(lead) && !isToday(text, start, end);
}

const isToday = (text: string, start: number, end: number): boolean =>
  /\b(?:now|currently|today)\b/i.test(text.slice(Math.max(0, start - 12), end));

function isThreshold(text: string, { start, end, interval }: Quantity): boolean {
  const lead = before(text, start, 80);
  const tail = after(text, end);
  const words = text.slice(start, end);
  if ((WISHED.test(lead) && !isToday(text, start, end)) || AWAITED.test(lead) || SUPPOSED.test(lead))
    return true;
  if (REPLETED.test(lead) && (isBound(interval) || /\bto\b/i.test(before(text, start, 4) + words)))
    return true;
  if (/\bnormal range\W*[\d.]+\s?-/i.test(words)) return true;
  if (
    /(?<!(?:at|above|below) )\b(?:goal|target)\b(?! not detected)|(?:goal|target)(?: of| is)?\W*[\d.]+\W*$/i.test(
      words,
    )
  )
    return true;
  if (exactValue(interval) !== undefined) return /^\s?(?:is (?:the |our )?)?(?:goal|target)\b/i.test(tail);
  return (
    INTERPRETATION.test(tail) ||
    /\bnot\b(?! detected)/i.test(words) ||
    (isBound(interval) && NOT_A_BOUND.test(lead))
  );
}

/** "Keep K > 4, Mg > 2" sets two thresholds, but "goal A1c < 7, LDL 130" may go on to a result. */
function continuesList(text: string, last: Quantity, next: Quantity): boolean {
  return (
    /^(?:,|,? (?:and|or))? $/i.test(text.slice(last.end, next.start)) &&
    isBound(last.interval) === isBound(next.interval) &&
    last.measure !== next.measure &&
    !/\b(?:is|was|today|now)\b/i.test(text.slice(next.start, next.end + 6))
  );
}

/** Leaves out goals, thresholds for action, former values and other people's. `values` are in order. */
export function presentValues(text: string, values: readonly Quantity[]): Quantity[] {
  let threshold: Quantity | undefined;
  return values.filter((value) => {
    const { measure, start, end, interval } = value;
    if (!measure || measure === 'age' || measure.endsWith('-equivalent')) return true;
    if (SOMEONE_ELSE.test(before(text, start, 80)) || NOT_PRESENT_AFTER.test(after(text, end))) return false;
    if (SPURIOUS.test(after(text, end)) || isOfOtherFluid(text, value)) return false;
    // Pack-years stay, however long ago they were smoked.
    if (measure === 'pack-years' && exactValue(interval)) return true;
    const listed = threshold && (threshold.start === start || continuesList(text, threshold, value));
    threshold = listed || isThreshold(text, value) ? value : undefined;
    return !threshold && !isPast(text, value);
  });
}
