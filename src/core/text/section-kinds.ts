import rules from '../../../resources/rules/sections.json' with { type: 'json' };
import type { SectionKind } from './types.ts';
import { foldText } from './words.ts';

export interface KnownHeading {
  /** In its usual spelling, so that "REVIEW OF SYSTEMS" and "Review Of Systems" read alike. */
  title: string;
  /** Null for a body system, which takes the kind of the section that it stands in. */
  kind: SectionKind | null;
}

const QUALIFIERS = new Set(rules.qualifiers);
const INHERITED = new Set(rules.inherited);
const KEYWORDS = (rules.keywords as [SectionKind, string][]).map(
  ([kind, pattern]) => [kind, new RegExp(pattern)] as const,
);
/** These kinds change what every sentence in them means, so a mixed heading is never one of them. */
const EXCLUSIVE = new Set<SectionKind | null>(['family-history', 'allergies']);

const normalize = (title: string): string =>
  foldText(title.replace(/\([^()]*\)|[:.*#]/g, '').replace(/[-_]/g, ' '));

const HEADINGS = new Map<string, KnownHeading>();
for (const title of rules.bodySystems) HEADINGS.set(normalize(title), { title, kind: null });
for (const [kind, titles] of Object.entries(rules.headings) as [SectionKind, string[]][])
  for (const title of titles) HEADINGS.set(normalize(title), { title, kind });

function lookUp(name: string): KnownHeading | undefined {
  const bare = name
    .split(' ')
    .filter((word) => !QUALIFIERS.has(word))
    .join(' ');
  const otherNumber = bare.length < 3 ? bare : bare.endsWith('s') ? bare.slice(0, -1) : `${bare}s`;
  return HEADINGS.get(name) ?? HEADINGS.get(bare) ?? HEADINGS.get(otherNumber);
}

const partsOf = (name: string): string[] => name.split(/ ?[/&,+] ?(?:and )?| and /);

/** Strict, for deciding whether a line is a heading at all: "Latex allergy" is a form's field, not one. */
export function knownHeading(title: string): KnownHeading | undefined {
  const name = normalize(title);
  const exact = HEADINGS.get(name);
  if (exact) return exact;
  const whole = lookUp(name);
  if (whole) return { title, kind: whole.kind };

  if (partsOf(name).length === 1) return undefined;
  const parts = partsOf(name).map((part) =>
    part.length > 1 ? (lookUp(part) ?? lookUp(`${part} history`)) : undefined,
  );
  if (!parts.every((part) => part !== undefined)) return undefined;
  const chosen = parts.find((part) => !EXCLUSIVE.has(part.kind)) ?? parts[0];
  return chosen && { title, kind: chosen.kind };
}

const MEDICATION_LABEL = new RegExp(rules.medicationLabel);
const MEDICATION_NOUNS = new Set(rules.medicationNouns.split(' '));
const MEDICATION_WORDS = new Set(rules.medicationWords.split(' '));

const WHOLE = rules.wholeList;
const WHOLE_LIST_WORDS = new Set([...MEDICATION_WORDS, ...Object.values(WHOLE).join(' ').split(' ')]);

/**
 * Whether the words before a list say that it is all that the patient takes: "Her medicines are", "Brought all his
 * boxes". They may come in any order, but one that is not known could narrow the list.
 */
export function leadsWholeList(lead: string): boolean {
  const words: string[] =
    lead
      .toLowerCase()
      .replace(/\b(?:no others?|nothing else|only other|other(?=.*\b(?:complete|full)\b))\b/g, 'only')
      .replace(/\b(?:current|present) treatment\b/, 'regimen')
      .match(/\p{L}+/gu) ?? [];
  if (!words.every((word) => WHOLE_LIST_WORDS.has(word))) return false;
  const has = (kind: keyof typeof WHOLE) => WHOLE[kind].split(' ').some((word) => words.includes(word));
  return has('claims') ? has('nouns') || has('vagueNouns') : has('nouns') && has('verbs');
}

/** A list's label in the writer's own words, which is a heading only before a colon: "MAR, complete". */
export function labelsMedications(title: string): boolean {
  const name = normalize(title);
  if (MEDICATION_LABEL.test(name) || leadsWholeList(title)) return true;
  // In any order, so long as no word narrows the list ("pain meds") or denies it ("not taking").
  const words = name.split(/[ ,]+/);
  return (
    words.some((word) => MEDICATION_NOUNS.has(word)) &&
    words.every((word) => MEDICATION_NOUNS.has(word) || MEDICATION_WORDS.has(word))
  );
}

function kindOfHeading(title: string): SectionKind | null {
  const known = knownHeading(title);
  if (known) return known.kind;
  if (labelsMedications(title)) return 'medications';
  const name = normalize(title);
  const kinds = KEYWORDS.filter(([, pattern]) => pattern.test(name)).map(([kind]) => kind);
  const mixed = partsOf(name).length > 1;
  return (mixed ? kinds.find((kind) => !EXCLUSIVE.has(kind)) : undefined) ?? kinds[0] ?? null;
}

/** The kind of any heading, or of a path joined by " > ", where the innermost known heading decides. */
export function sectionKindOf(title: string | null | undefined): SectionKind {
  let kind: SectionKind = 'other';
  for (const heading of title?.split(' > ') ?? []) {
    kind = kindOfHeading(heading) ?? kind;
    // "Labs" under "Plan" are orders, and "Medical history" under "Family history" is a relative's.
    if (INHERITED.has(kind)) break;
  }
  return kind;
}
