// A cream, an inhaler or an eye drop is a concept of its own, so that it does not count as systemic treatment.
import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import type { ConceptRecord, Lexicon } from './lexicon.ts';
import { wordingKey } from './tokens.ts';
import type { ConceptMatch } from './types.ts';

const { between, of, onlySystemicByName, routes } = rules.preparations;
const REACH = 40;
/** Listed apart only for a drug that is otherwise taken to be oral. */
const INJECTED = 'injected ';
const ROUTES = routes.map(({ name, before, after }) => ({
  name,
  // "Oral or topical diclofenac" is any diclofenac.
  before: new RegExp(`(?<!(?:oral|systemic|IV|intravenous)(?:,? or |,? and |/))\\b(?:${before}) $`, 'i'),
  after: new RegExp(`${between}(?:${after})\\b`, 'iy'),
}));
const PREPARED = new RegExp(`^(${routes.map(({ name }) => name).join('|')}) (.+)`);

/** A concept and all that the lexicon puts above it. */
function lineOf(lexicon: Lexicon, id: string): string[] {
  const line = new Set([id]);
  for (const each of line) for (const parent of lexicon.concepts.get(each)?.parents ?? []) line.add(parent);
  return [...line];
}

/** Clobetasol is topical already, and a testosterone gel acts on the whole body. */
const dependsOnRoute = (line: readonly string[]): boolean =>
  line.some((id) => of.includes(id)) && !line.some((id) => PREPARED.test(id));

const listed = (lexicon: Lexicon, route: string, id: string): string | undefined =>
  lexicon.findByKey(wordingKey(`${route} ${id}`))?.id;

/** The local preparation that the words beside a drug make of it: "tacrolimus 0.1% ointment". */
export function matchPreparation(lexicon: Lexicon, text: string, drug: ConceptMatch): ConceptMatch[] {
  const line = lineOf(lexicon, drug.concept);
  if (!dependsOnRoute(line)) return [];
  const lead = text.slice(Math.max(0, drug.start - REACH), drug.start);
  for (const { name, before, after } of ROUTES) {
    const ahead = before.exec(lead)?.[0].length ?? 0;
    after.lastIndex = drug.end;
    const end = after.test(text) ? after.lastIndex : drug.end;
    if (ahead === 0 && end === drug.end) continue;
    const concept = listed(lexicon, name, drug.concept) ?? `${name} ${drug.concept}`;
    return [{ concept, start: drug.start - ahead, end }];
  }
  return [];
}

/** A preparation that the lexicon does not list. It is in the local forms of its drug's classes. */
export function preparationRecord(lexicon: Lexicon, id: string): ConceptRecord | undefined {
  const [, route, substance] = PREPARED.exec(id) ?? [];
  const drug = lexicon.concepts.get(substance ?? '');
  const line = drug ? lineOf(lexicon, drug.id) : [];
  if (!route || !drug || !dependsOnRoute(line)) return undefined;
  const parents = new Set(line.flatMap((above) => listed(lexicon, route, above) ?? []));
  return { ...drug, id, name: `${route} ${drug.name}`, synonyms: [], parents: [...parents] };
}

/** Diclofenac gel is still diclofenac. Whoever asks about tacrolimus, though, does not mean the ointment. */
export function substanceOf(lexicon: Lexicon, id: string): string | undefined {
  if (id.startsWith(INJECTED)) return id.slice(INJECTED.length);
  const substance = PREPARED.exec(id)?.[2];
  if (!substance) return undefined;
  const line = lineOf(lexicon, substance);
  const isClass = of.includes(substance);
  return dependsOnRoute(line) && !isClass && !line.some((above) => onlySystemicByName.includes(above))
    ? substance
    : undefined;
}
