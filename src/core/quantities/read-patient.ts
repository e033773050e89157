import type { Day } from '../time/types.ts';
import { BIRTH_CUE, readWrittenDates } from '../time/written-dates.ts';
import { closed } from './intervals.ts';
import { NUMBER_WORD, parseNumber } from './numbers.ts';
import { after, allMatches, before, pattern, spanOf, withoutOverlaps } from './scan.ts';
import type { Quantity } from './types.ts';
import { AT_ONSET } from './units.ts';

export const RELATIVE = String.raw`(?:(?:grand|step)?(?:mother|father|son|daughter|child(?:ren)?|parent)|mom|mum|dad|brother|sister|sibling|twin|aunt|uncle|cousin|niece|nephew|wife|husband|partner|spouse|friend|donor|roommate)s?\b`;
const YEARS = String.raw`(?<![\d./-])(?<count>\d{1,3}(?:\.\d)?|\b${NUMBER_WORD})`;
const NAME = String.raw`(?:\b(?:Mrs?|Ms|Miss)\.?(?: [A-Z][\w.]*){1,2}|(?:^|: |saw )(?!B\.P|H\.R|R\.R|E\.F)[A-Z]\.[A-Z]\.)`;
const AGES = [
  pattern('g')`${YEARS}[\s-]{0,2}(?<unit>year|yr|y|month|mo|week|wk|day)s?\.?(?:[\s-]{1,2}old|\sof age)\b`,
  pattern(
    'g',
  )`${YEARS}[\s-]?(?:y\.?\s?o\b\.?|y/o|yo[mf]\b|(?:y|yrs?|years?)(?=[\s,]{1,2}(?:[mf]|(?:fe)?male|(?:wo)?man)\b))`,
  /(?<=^\W{0,3}|\b(?:[Aa]n?|is|[Pp]t|[Pp]atient|[Tt]his)\s|[:,(|]\s?|\s\s)(?<count>\d\d|[1-9](?=\/?[MF]))\s?\/?(?:[MF]|(?:fe)?male)(?![\w/]|\s(?:[Ff]oley|cath|sheath))/g,
  pattern(
    'g',
  )`(?<=^\W{0,3}|[,(|]\s?|\s\s|\b(?:current|patient|patient's|man|woman|male) )aged?(?:/(?:sex|gender))?(?:\s?[:=|]\s{0,8}|\s(?:is )?)${YEARS}(?![\d/]|\s?-\s?\d)(?:\s?(?<unit>month|week|day))?`,
  pattern(
    'g',
  )`\b(?:s?he is|patient is|s?he turned) (?:now )?${YEARS}(?=\s?(?:[.,;](?!\d)|$|and\b|last\b|this\b))`,
  // After a name or the sex: "Mrs A.B., 68", "I saw C.D., now 24, who", "Male, 64 years".
  new RegExp(
    String.raw`(?<=${NAME}(?:, (?:now |who is )?|\s\s+| \())(?<count>[1-9]\d)(?: ?(?:[yY]|yrs?|years))?(?=[,.)](?!\d)|$|\s\s| and | / [MF])`,
    'g',
  ),
  /(?<=^\W*|\s\s|[,|] )(?:fe)?male[,\s]+(?<count>\d\d?)(?: ?(?:y|yrs?|years)\b(?! [a-z])|(?=$|\s\s|\s?\|))/gi,
  // "Man of 68", "Now 66, here with her husband", "Teacher, 47, male".
  /(?<=^(?:An? |This )?(?:[Ww]oman|[Mm]an|[Ll]ady|[Gg]entleman) of )(?<count>[1-9]\d)(?=[,.](?!\d)| (?:with|who|[a-z]+ed|seen)\b)/g,
  /(?<=^Now )(?<count>[1-9]\d)(?=, (?:s?he|here with|lives|retired)\b)/g,
  /(?<=^[A-Za-z ]+, )(?<count>[1-9]\d)(?=, (?:fe)?male\b)/g,
  // A header's "SURNAME, Given 44M".
  /(?<count>\b[1-9]\d)(?<=^\W*(?:\w+: )?[A-Z][\w'’-]+, [A-Z][A-Za-z-]+(?: [A-Z]\.?)? \d\d) ?[MF](?=$|\s\s|\s?[,|]| [A-Z\d])/g,
];
const OTHER_BEFORE = pattern(
  '',
)`\b(?:at|since|(?:when|since|until)(?: \w+ (?:was|were))?(?: about| around| only)?|than|until|by(?: an?)?|from(?: an?)?|before|after|his|her|their|(?:has|have|with|for) (?:an?|two|three))\s$|
  \b${RELATIVE}(?:[\s,:(]|\b(?:who|is|was|an?|now|died|deceased|alive|living|d\.))*$|\b(?:onset|diagnos\w+|menarche|menopause|died|deceased|temp\w*|fever|t|tmax)[\s,:(]*$`;
/** "Hysterectomy, age 45" dates the operation. */
const EVENT_BEFORE =
  /(?:ectomy|otomy|plasty|\b(?:surgery|repair|replacement|fracture|stroke|mi|cabg))[\s,(]*$/i;
const OTHER_AFTER = pattern(
  '',
)`^[\s-]*(?:(?:older|younger|baby|little) )?(?:${RELATIVE}(?<!child)(?! of\b)|wound|injury|scar|fracture|infarct|stent|lesion|rash|at (?:diagnosis|onset|the time))`;

/** The patient's present age; not a relative's, nor the age at which something happened. */
export function readAges(text: string): Quantity[] {
  const ages = AGES.flatMap((form) =>
    allMatches(form, text).flatMap((match): Quantity[] => {
      const span = spanOf(match);
      const count = parseNumber(match.groups?.count ?? '');
      if (
        count > 115 ||
        OTHER_BEFORE.test(before(text, span.start, 40)) ||
        (/^age/i.test(match[0]) && EVENT_BEFORE.test(before(text, span.start, 20))) ||
        OTHER_AFTER.test(after(text, span.end))
      )
        return [];
      if (count >= 96 && /^\d+\s?F$/.test(match[0])) return [];
      const letter = match.groups?.unit?.charAt(0).toLowerCase();
      const unit = ['month', 'week', 'day'].find((name) => name.charAt(0) === letter) ?? 'year';
      return [{ ...span, measure: 'age', interval: closed(count), unit }];
    }),
  );
  return withoutOverlaps(ages);
}

const ONSET_AGE = pattern('g')`\b(?:
  (?:since|from) (?:about |around )?(?:the )?age(?: of)?|age (?:at|of) (?:onset|diagnosis)(?::| was| of)?|
  (?:began|onset|diagnosed)(?: (?:at|around)(?: about)?(?: the)? age(?: of)?| aged?| at(?= (?:1[3-9]|[2-9]\d)))
  ) ${YEARS}(?=\s*(?:$|[,;)]|[.:](?!\d)|and\b|with\b|years?\b))`;
const NO_ILLNESS = pattern('')`\b(?:${RELATIVE}|smok|tobacco|pack|ppd|dr[ai]nk|alcohol|menarche|periods)`;

/** The age at which an illness began. Like a dose it has no measure, so it counts only beside what was asked for. */
export function readOnsetAges(text: string): Quantity[] {
  return allMatches(ONSET_AGE, text)
    .filter(({ index }) => !NO_ILLNESS.test(before(text, index)))
    .map((match) => ({
      ...spanOf(match),
      measure: null,
      interval: closed(parseNumber(match.groups?.count ?? '')),
      unit: AT_ONSET,
    }));
}

const SEX_WORD = String.raw`(?:(?<female>female|woman|lady|girl|f)|male|man|gentleman|boy|m)(?![\w/'’])`;
const SEX_AFTER_AGE = pattern(
  '',
)`^(?:[\s,/]{0,3}|[\s,]{1,2}(?:(?!with|who|and|whose)[\w-]{1,20},? ){1,3}(?=\w\w))${SEX_WORD}`;
const SEX_STATED = pattern(
  '',
)`\b(?:(?:sex|gender)(?: at birth)?\s?[:=|]\s{0,8}(?:\d{1,3}\s?y?\s?/\s?)?|patient is an? )${SEX_WORD}`;

/** A title counts only where it is the patient's: a surgeon and a spouse have one too. */
const SEX_BY_TITLE = pattern(
  '',
)`(?:^\W*(?:re|patient|pt|(?:patient )?name)\s?:\s*|^\W*(?=(?:\S+ ){2,4}\s*\(?(?:d\.?o\.?b|date of birth)))
  (?:(?<female>mrs|ms|miss)|mr)\b`;
const SEX_OF_THIS = pattern('')`(?:^|\b(?:seeing|referring|see|saw|reviewed|review|met|meet|care of) )this
  (?: (?:very|pleasant|delightful|lovely|charming|young|elderly|older|fit|frail))* (?=\w\w)${SEX_WORD}`;
/** A cell of a header line: "Male, 48", "DOB 3/9/1979   F". */
const SEX_IN_HEADER = pattern('')`(?:^|\s\s|\| ?)(?=\w\w)${SEX_WORD}(?=,? \d\d(?:$|\s\s| ?y))|
  \b(?:dob|mrn)\b[\s:#]*[\w/.-]+(?:\s{2,}|\s?[,|]\s?)(?:(?<woman>female|f)|male|m)(?=$|\s\s|\s?[,|])`;

/** The sex that a text states for the patient. Pronouns are not used: they may be anyone's. */
export function readSex(text: string): 'female' | 'male' | undefined {
  if (/\btrans(?:gender)?\b/i.test(text)) return undefined;
  const match = [
    ...[SEX_STATED, SEX_BY_TITLE, SEX_OF_THIS, SEX_IN_HEADER].map((form) => form.exec(text)),
    ...readAges(text).map(({ start, end }) => {
      const letter = /[\d\s/o]([MF]|(?:fe)?male)$/i.exec(text.slice(start, end))?.[1];
      return SEX_AFTER_AGE.exec(letter ?? after(text, end));
    }),
  ].find(Boolean);
  if (!match) return undefined;
  return (match.groups?.female ?? match.groups?.woman) ? 'female' : 'male';
}

/** The first and the last day that a date of birth can mean. */
export function readBirthDays(text: string): readonly [Day, Day] | undefined {
  if (!/\bd\.?o\.?b|birth|born/i.test(text)) return undefined;
  for (const { start, end, days } of readWrittenDates(text)) {
    const lead = before(text, start);
    if (!days || !BIRTH_CUE.test(lead) || pattern('')`\b(?:${RELATIVE}|baby)`.test(lead)) continue;
    // A year of two digits may be of either century.
    if (/\d{4}/.test(text.slice(start, end)) || days[0] < '2000') return days;
  }
  return undefined;
}

/** Only a date that can be read one way; give it the whole note, whose other dates may show the order. */
export function readBirthDate(text: string): Day | undefined {
  const [first, last] = readBirthDays(text) ?? [];
  return first === last ? first : undefined;
}
