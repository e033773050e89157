import type { Span } from '../text/types.ts';
import { GROUPS, MEASURES, PANELS } from './measures.ts';
import { after, allMatches, before, pattern } from './scan.ts';

export interface NameMatch extends Span {
  /** What the name may mean, or with `group`, all that it means. */
  measures: string[];
  group?: 'paired' | 'shared' | 'panel';
}

interface Node {
  next: Map<string, Node>;
  meanings: { measures: string[]; symbol?: string; near?: RegExp; group?: NameMatch['group'] }[];
}

/** Hyphens and blanks part tokens but are none, so "PHQ-9", "PHQ 9" and "PHQ9" are one name. */
const TOKEN = /\p{L}+|\d+(?:\.\d+)?|[^\s\p{L}\p{M}\d‐‑–-]/gu;
const ROOT: Node = { next: new Map(), meanings: [] };

/** "Åsberg" is "asberg", and "FEV₁" is "FEV1". */
const fold = (token: string): string =>
  (/^\w+$/.test(token)
    ? token
    : token.normalize('NFKD').replace(/\p{M}/gu, '').replace('’', "'")
  ).toLowerCase();

function add(name: string, meaning: Node['meanings'][number]): void {
  let node = ROOT;
  for (const token of name.match(TOKEN)?.map(fold) ?? []) {
    const child = node.next.get(token) ?? { next: new Map(), meanings: [] };
    node.next.set(token, child);
    node = child;
  }
  node.meanings.push(meaning);
}

for (const [id, { names, symbols = [], loose }] of Object.entries(MEASURES)) {
  for (const name of names) add(name, { measures: [id] });
  for (const symbol of symbols) add(symbol, { measures: [id], symbol });
  for (const name of loose?.names ?? [])
    add(name, { measures: [id], near: new RegExp(loose?.near ?? '', 'i') });
}
for (const { measures, names, paired } of GROUPS) {
  for (const name of names) add(name, { measures, group: paired ? 'paired' : 'shared' });
}
for (const { measures, names } of PANELS) for (const name of names) add(name, { measures, group: 'panel' });

const CONTEXTS = new Map(
  Object.entries(MEASURES).flatMap(([id, { context }]) =>
    context ? [[id, new RegExp(context, 'i')] as const] : [],
  ),
);
/** In front of a name, these make it another measure. */
const OTHER_SUBJECT =
  /\b(?:urine|urinary|csf|pleural|ascitic|synovial|fluid|stool|fetal|foetal|fundal|bone|pulmonary(?: arter\w+)?|(?:central|mixed) venous|portal|vitamin|vit|indirect|free|ideal|lean|dry|dietary|coronary|mohs|dr\.?|aki|injury|end|cm|mm|(?:corrected|adjusted) for)[ -]$/i;

/** A change in a measure is no value of it. */
const CHANGE =
  /\b(?:change|loss|gain|reduction|decline|drop|fall|rise|(?:in|de)crease|improvement)s? (?:in|of) (?:the |total )?$/i;
const MODIFIER = /^-(?:related|bearing|based|lowering|adjusted|prolonging|sparing)/i;
const NEAR = 100;

const ENTRY_BEFORE =
  /[;\n]|,(?!\s*(?:(?:now|currently|still|CTCAE) )*$)|\bwith\b|\band\b(?! (?:feet|toes|hands|fingers|fingertips|legs|soles|needles)\b)/;
/** In "neuropathy, grade 3 diarrhea" the grade is of what follows it. */
const GRADES_NEXT = pattern('')`^ ?[\dI-]+ (?:(?!due|from|after|since|or\b)[a-z-]{4,} )?
  (?:[a-z]+(?:itis|[oe]sis|emia|penia|rrho?ea|oma)|rash|fatigue|nausea|vomiting|alopecia|hand[ -]foot|tear|sprain|ulcer|o?edema|dyspno?ea)\b`;

/** A context counts within the name's own entry of a list: "CKD stage 3, breast cancer stage II". */
function hasContext(id: string, text: string, { start, end }: Span): boolean {
  const context = CONTEXTS.get(id);
  if (!context) return true;
  const lead = before(text, start).split(ENTRY_BEFORE).at(-1);
  const tail = after(text, end).split(/[;\n]|,(?!\s*(?:or )?[\dIV])|\b(?:and|with)\b/)[0];
  const isOthers = /^g/i.test(text.charAt(start)) && GRADES_NEXT.test(tail ?? '');
  return context.test(`${isOthers ? '' : lead}${text.slice(start, end)}${tail}`);
}

const SPECIMENS = new Map(
  Object.entries(MEASURES).map(([id, { bySpecimen = {} }]) => [
    id,
    Object.entries(bySpecimen).map(([narrower, specimen]) => ({
      narrower,
      named: new RegExp(specimen, 'i'),
    })),
  ]),
);
const SPECIMEN_AFTER = /^[^,;a-z]*(?:(?:count|percentage|of|are|were) [^,;a-z]*)*(?:in|on)\b[^,;\d]*/i;

/** "Blasts" are the marrow's or the blood's by the nearest words that say. Beside both, they are either. */
function ofSpecimen(id: string, text: string, { end }: Span): string {
  const specimens = SPECIMENS.get(id);
  if (!specimens?.length) return id;
  const earlier = before(text, end, NEAR).split(/;|(?<=[\d%]|blasts)(?:,| and| or| but) /);
  for (const words of [SPECIMEN_AFTER.exec(after(text, end))?.[0] ?? '', ...earlier.reverse()]) {
    const [only, other] = specimens.filter(({ named }) => named.test(words));
    if (only) return other ? id : only.narrower;
  }
  return id;
}

/** The longest names of measures, left to right. */
export function findNames(text: string): NameMatch[] {
  const tokens = allMatches(TOKEN, text);
  const found: NameMatch[] = [];
  for (const [first, { index: start }] of tokens.entries()) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    let longest: NameMatch | undefined;
    let node: Node | undefined = ROOT;
    for (let place = first, token = tokens[place]; token; token = tokens[++place]) {
      // A name may begin in brackets: "hepatitis B virus (HBV) DNA".
      if (token[0] === ')' && place === first + 1 && text.charAt(start - 1) === '(') continue;
      node = node.next.get(fold(token[0]));
      if (!node) break;
      const span = { start, end: token.index + token[0].length };
      const meanings = node.meanings.filter(
        ({ symbol, near, measures: [id = ''] }) =>
          (!symbol || symbol === text.slice(start, span.end).replace('’', "'")) &&
          (!near || near.test(before(text, start, NEAR) + after(text, start, NEAR))) &&
          hasContext(id, text, span),
      );
      if (meanings[0])
        longest = {
          ...span,
          measures: [...new Set(meanings.flatMap(({ measures }) => measures))].map((id) =>
            ofSpecimen(id, text, span),
          ),
          group: meanings[0].group,
        };
    }
    if (!longest) continue;
    // "T2", "P1" and "3T" are codes.
    const code =
      longest.end - start === 1 &&
      !CONTEXTS.has(longest.measures[0] ?? '') &&
      /\d[A-Z]|[A-Z]\d(?![\d.])/.test(text.slice(Math.max(0, start - 1), start + 3));
    const other =
      OTHER_SUBJECT.test(before(text, start, 24)) &&
      !/ratio|calprot|microalb|^.?acr|creat\b/i.test(text.slice(start, longest.end));
    const isDivisor =
      /(?:[/:]|[ -]to[ -])$/.test(before(text, start, 4)) && /^ ratio/i.test(after(text, longest.end, 6));
    const noValue =
      isDivisor || CHANGE.test(before(text, start, 30)) || MODIFIER.test(after(text, longest.end, 12));
    found.push(code || other || noValue ? { ...longest, measures: [] } : longest);
  }
  return withLongForms(
    text,
    found.filter(({ measures }) => measures.length),
  );
}

/** Where the words that an acronym stands for begin: its letters in order, the first at the start of a word. */
function longFormStart(text: string, acronym: Span): number | undefined {
  const letters = text.slice(acronym.start, acronym.end).match(/[A-Z]/g) ?? [];
  const lead = /[^,;:.()<>≤≥=]*$/.exec(before(text, acronym.start - 1, 80))?.[0] ?? '';
  const spelt = new RegExp(`^${letters.join('.*')}`, 'i');
  const word = [...lead.matchAll(/\p{L}+/gu)]
    .slice(-letters.length - 3)
    .findLast(({ index }) => spelt.test(lead.slice(index)));
  return word && letters.length > 2 ? acronym.start - 1 - lead.length + word.index : undefined;
}

/** A name in full and its acronym in brackets are one name, even if only the acronym is listed. */
function withLongForms(text: string, names: NameMatch[]): NameMatch[] {
  const joined: NameMatch[] = [];
  for (const name of names) {
    const last = joined.at(-1);
    const opens = /[([]/.test(text.charAt(name.start - 1));
    const closes = opens ? text.slice(name.start, name.end + 1).search(/(?<!\(\w+)\)|\]/) : -1;
    if (closes < 0) {
      joined.push(name);
      continue;
    }
    const repeats =
      last?.measures.some((id) => name.measures.includes(id)) &&
      /^[\p{L}\s'’-]{0,45}$/u.test(text.slice(last.end, name.start - 1));
    const start = repeats
      ? last?.start
      : longFormStart(text, { start: name.start, end: name.start + closes });
    while (start !== undefined && (joined.at(-1)?.end ?? 0) > start) joined.pop();
    joined.push(
      start === undefined ? name : { ...name, start, end: Math.max(name.end, name.start + closes + 1) },
    );
  }
  return joined;
}
