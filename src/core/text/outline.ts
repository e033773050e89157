import rules from '../../../resources/rules/sections.json' with { type: 'json' };
import type { Heading } from './headings.ts';
import { BULLET, FIELD, type Line } from './lines.ts';
import { sectionKindOf } from './section-kinds.ts';
import type { Section, SectionKind } from './types.ts';

interface OpenSection {
  section: Section;
  heading: Heading;
  line: Line;
  /** The first line of text in it, which shows how the section is laid out. */
  first?: Line;
}

const NESTS: Partial<Record<SectionKind, string[]>> = rules.nests;
/** Short lists that are often followed by unheaded prose, which must not inherit their meaning. */
const LISTS = new Set(rules.lists);
const DEEPEST = 4;
/** A letter lists its diagnoses at the top, and goes on without another heading. */
const DIAGNOSES = /\b(?:diagnos[ie]s|dx)\b/i;
const LETTER_PROSE =
  /^(?:I|We|It|He|She|Dear|Thanks?|Many thanks|Mrs?|Ms|Miss|This \S+(?: \S+){0,3} (?:lady|gentleman|man|woman))\b[ .]/;

const isShouted = ({ text }: Line): boolean => text === text.toUpperCase();
const isListItem = ({ text }: Line): boolean => text.length < 60 && !text.endsWith('.') && !FIELD.test(text);

function holdsHeading(open: OpenSection, heading: Heading, line: Line): boolean {
  const { kind } = open.section;
  const indented = line.indent > open.line.indent;
  if (open.heading.kind === null) return indented && heading.kind === null;
  if (heading.kind === null) {
    if (indented) return true;
    if (LISTS.has(kind)) return !open.heading.inline && holdsText(open, line);
    return !open.heading.inline || !line.startsParagraph;
  }
  if (open.heading.inline) return false;
  if (indented && heading.inline && !LISTS.has(kind)) return true;
  const belongs = NESTS[kind]?.includes(heading.kind) ?? false;
  // "Medication" under "ALLERGIES" names allergens, but only if it is plainly the lesser heading.
  if (kind === 'allergies')
    return (
      belongs && !open.first && heading.title === 'Medication' && !isShouted(line) && isShouted(open.line)
    );
  return belongs && (indented || !open.first || (heading.inline && !line.startsParagraph));
}

function holdsText(open: OpenSection, line: Line): boolean {
  const { heading, first } = open;
  if (!first) return true;
  const indented = line.indent > open.line.indent;
  const bulleted = BULLET.test(line.text);
  const list = LISTS.has(open.section.kind);
  if (heading.inline) {
    if (line.startsParagraph) return false;
    return indented || (heading.kind === null ? false : bulleted || !list);
  }
  if (!line.startsParagraph) return true;
  if (heading.kind === null) return indented || bulleted;
  if (!list)
    return !(DIAGNOSES.test(heading.title) && LETTER_PROSE.test(line.text) && !LETTER_PROSE.test(first.text));
  const doubleSpaced = first.startsParagraph && isListItem(first) && isListItem(line);
  const numberedAfresh = /^1[.)]/.test(line.text);
  return indented || doubleSpaced || (bulleted && BULLET.test(first.text) && !numberedAfresh);
}

/** Follows which sections are open as a note is read from top to bottom. */
export class Outline {
  readonly sections: Section[] = [];
  readonly #open: OpenSection[] = [];

  /** Closes what the line does not belong to, opens its heading if it has one, and gives its section. */
  place(line: Line, heading: Heading | undefined): Section | undefined {
    const firstClosed = this.#open.findIndex((open, depth) =>
      heading ? depth === DEEPEST - 1 || !holdsHeading(open, heading, line) : !holdsText(open, line),
    );
    if (firstClosed >= 0) this.#open.length = firstClosed;
    for (const open of this.#open) open.first ??= line;

    if (heading) {
      const path = [...(this.#open.at(-1)?.section.path ?? []), heading.title];
      const section = { start: line.start, end: line.end, path, kind: sectionKindOf(path.join(' > ')) };
      this.sections.push(section);
      this.#open.push({ section, heading, line, ...(heading.inline && { first: line }) });
    }
    this.extendTo(line);
    return this.#open.at(-1)?.section;
  }

  extendTo(line: Line): void {
    for (const { section } of this.#open) section.end = line.end;
  }
}
