import { BULLET, leadsIntoList, type Line } from './lines.ts';
import { knownHeading, labelsMedications, sectionKindOf } from './section-kinds.ts';
import type { SectionKind } from './types.ts';

export interface Heading {
  title: string;
  /** Null when it only divides the section that it stands in: a body system, a problem's name. */
  kind: SectionKind | null;
  /** Text follows on the same line. */
  inline: boolean;
  /** A standard heading on a line of its own states nothing; any other stays in a sentence. */
  silent: boolean;
}

const LONGEST_HEADING = 70;
const DECORATION = /^(?:[#*=_[\s]+|-{2,}\s*|(?:\d{1,2}|[IVX]{1,4})[.)]\s+(?=\p{Lu}{2}))|[*=_\]\s-]+$/gu;
const LABEL = /^([^:]{1,70}?)(?::| [-–—] )[*_\s]*(.?)/u;
const PULSE = /^P: *\d{2}/;
/** A label that says only when, before three entries or more of which one has a dose. */
const DOSED_LIST =
  /^(?:current(?:ly)?(?: on)?|now on): (?=.*\d ?(?:mg|mcg|units)\b(?![/ ]*(?:m2|kg|dl|l)\b))(?:[^,.;]|\.\d)+,(?:[^,.;]|\.\d)+,/i;
const FREE_TITLE = /^\p{Lu}[\p{L}/&'-]*(?: [\p{L}/&'-]+){0,4}$/u;

export function headingOf(line: Line): Heading | undefined {
  const label = LABEL.exec(line.text);
  if (!label && line.text.length > LONGEST_HEADING) return undefined;
  const written = label?.[1] ?? line.text;
  const title = written.replace(DECORATION, '');
  if (BULLET.test(title) || written.startsWith('* ') || leadsIntoList(line)) return undefined;
  const inline = Boolean(label?.[2]);
  const colon = label !== null && line.text[written.length] === ':';

  const known = knownHeading(title);
  if (known) {
    // Without a colon, a lone "history." is more likely the tail of a wrapped sentence.
    if (!colon && !/^\p{Lu}.*[^.]$/u.test(title)) return undefined;
    if (PULSE.test(line.text)) return undefined;
    return { ...known, inline, silent: !inline && !title.includes('(') };
  }

  if (colon && labelsMedications(title)) return { title, kind: 'medications', inline, silent: false };

  if (colon && DOSED_LIST.test(line.text))
    return { title: 'Current medications', kind: 'medications', inline, silent: false };

  const marked = colon || /^#+ /.test(written);
  if (inline || !marked || !FREE_TITLE.test(title)) return undefined;
  const kind = sectionKindOf(title);
  const major = kind !== 'other' || (title.length > 5 && title === title.toUpperCase());
  return { title, kind: major ? kind : null, inline, silent: false };
}
