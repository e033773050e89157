import rules from '../../../resources/rules/assertion-list-leads.json' with { type: 'json' };
import type { ConceptKind } from '../terminology/types.ts';
import { BULLET } from '../text/lines.ts';
import type { Sentence } from '../text/types.ts';
import { patternOf } from './patterns.ts';
import type { Assertion, Modifier } from './types.ts';

/** Words that say something of every item below them: "Call us if you have:", "Ruled out:". */
interface LeadRule {
  modifier: Modifier;
  about: ConceptKind[];
  lead: string;
  /** Holds too as a label on the items' own line. */
  inline?: boolean;
}

/** What a list's lead says of an item's terms, by their kind. */
export type ListReading = (kind: ConceptKind) => Assertion;

interface List {
  read: ListReading;
  section: string | null;
  leadMarker: string;
  itemMarker?: string;
}

const LEADS = (rules as LeadRule[]).map((rule) => ({ ...rule, lead: patternOf(rule.lead) }));
const LONGEST_LEAD = 120;
const BARE_ITEM = /^(?:[^\s.]+ ){0,5}[^\s.]+$/;
/** A label before a plain list, and not before prose. */
const LABEL = /^([^:\n]{2,70}):(?![^]*\b(?:ha[sd]|is|was|held|because|due to|despite|since)\b)/;
const NOTHING: ListReading = () => ({});

/** The same for all items of one list: "-", "#." or none. */
const markerOf = (text: string): string => BULLET.exec(text)?.[0].trim().replace(/\w+/, '#') ?? '';

function readLead(written: string, inline = false): ListReading | undefined {
  if (written.length > LONGEST_LEAD) return undefined;
  const words = written
    .replace(BULLET, '')
    .replace(/[\s*_:]+/g, ' ')
    .trim();
  const rule = LEADS.find((each) => (each.inline ?? !inline) && each.lead.test(words));
  return rule && ((kind) => (rule.about.includes(kind) ? { [rule.modifier]: words } : {}));
}

function open(lead: string, section: string | null): List | undefined {
  const read = readLead(lead);
  return read && { read, section, leadMarker: markerOf(lead) };
}

function holds(list: List, { text, section }: Sentence): boolean {
  const marker = markerOf(text);
  if (section !== list.section || marker !== (list.itemMarker ?? marker)) return false;
  return marker ? marker !== list.leadMarker : BARE_ITEM.test(text);
}

/** A list without bullets has no clear end, so its lead may cast doubt on an item but not deny it. */
const softened =
  (read: ListReading): ListReading =>
  (kind) => {
    const assertion = read(kind);
    const denial = assertion.negated ?? assertion.stopped;
    return denial ? { uncertain: denial } : assertion;
  };

/** For each sentence of a note, what the line or heading that opens its list says of it. */
export function readListLeads(sentences: readonly Sentence[]): ListReading[] {
  let list: List | undefined;
  return sentences.map((sentence, index) => {
    const { text, section } = sentence;
    if (text.endsWith(':')) {
      list = open(text, section);
      return NOTHING;
    }
    if (section && section !== sentences[index - 1]?.section)
      list = open(section.split(' > ').at(-1)!, section);
    if (list && holds(list, sentence)) {
      list.itemMarker = markerOf(text);
      return list.itemMarker ? list.read : softened(list.read);
    }
    list = undefined;
    const label = LABEL.exec(text)?.[1];
    return (label === undefined ? undefined : readLead(label, true)) ?? NOTHING;
  });
}
