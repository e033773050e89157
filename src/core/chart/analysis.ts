import denyingWords from '../../../resources/rules/denying-words.json' with { type: 'json' };
import sections from '../../../resources/rules/sections.json' with { type: 'json' };
import { correctAssertions } from '../assertion/corrections.ts';
import { readListLeads, type ListReading } from '../assertion/list-leads.ts';
import { readAssertions } from '../assertion/read-assertions.ts';
import type { Assertion, Term } from '../assertion/types.ts';
import { readNoteQuantities } from '../quantities/read-quantities.ts';
import { spanOf } from '../quantities/scan.ts';
import { TREATMENTS } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { BULLET } from '../text/lines.ts';
import type { Sentence } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import { readNoteTimes } from '../time/note-times.ts';
import { dateOrderOf } from '../time/written-dates.ts';
import type { Analysis, Mention } from './types.ts';

/** Raise it when any reader's output changes, so that stored analyses are made again. */
export const ANALYSIS_VERSION = 6;

/** Words that name a concept and deny it at once: "afebrile". */
const DENYING = Object.entries(denyingWords).map(([concept, words]) => ({
  concept,
  word: new RegExp(`\\b(?:${words})\\b`, 'i'),
}));

/** The Cancer Centre is no diagnosis. */
const PLACE = /^ (?:Cent(?:er|re)|Institute|Society|Association|Foundation|CENT(?:ER|RE)|INSTITUTE)\b/;

const GOVERNS_LIST = new RegExp(sections.governingHeading, 'i');

/** What a heading such as "Discontinued medications" or "Options" says of a treatment listed under it. */
function readUnderHeading({ text, section }: Sentence, terms: Term[]): (term: Term) => Assertion {
  const title = section?.split(' > ').at(-1);
  if (!title || !terms.some(({ kind }) => TREATMENTS.has(kind)) || !GOVERNS_LIST.test(title))
    return () => ({});
  const lead = `${title}: `;
  const item = text.replace(BULLET, (bullet) => ' '.repeat(bullet.length));
  const moved = (term: Term): Term => ({
    ...term,
    start: term.start + lead.length,
    end: term.end + lead.length,
  });
  const assertionOf = readAssertions(lead + item, 'other', terms.map(moved));
  return (term) => {
    const { stopped, hypothetical } = TREATMENTS.has(term.kind) ? assertionOf(moved(term)) : {};
    return { ...(stopped && { stopped }), ...(hypothetical && { hypothetical }) };
  };
}

function readMentions(sentence: Sentence, leadSays: ListReading, terminology: Terminology): Mention[] {
  const { text, sectionKind } = sentence;
  const denials = DENYING.flatMap(({ concept, word }): Mention | [] => {
    const found = word.exec(text);
    return found ? { ...spanOf(found), concept, assertion: { negated: found[0] } } : [];
  });
  const matches = terminology
    .match(text, sectionKind)
    .filter(({ end }) => !PLACE.test(text.slice(end, end + 12)))
    .filter(
      (match) => !denials.some((denial) => denial.concept === match.concept && overlaps(denial, match)),
    );
  if (!matches.length) return denials;
  const terms = matches.map((match) => ({ ...match, kind: terminology.concept(match.concept)!.kind }));
  const assertionOf = readAssertions(text, sectionKind, terms);
  const headingSays = readUnderHeading(sentence, terms);
  const assertions = correctAssertions(text, terms, (term) => {
    const own = { ...headingSays(term), ...assertionOf(term) };
    // An item's own result outranks its list's lead: "Screening: hepatitis C negative".
    return own.negated ? own : { ...leadSays(term.kind), ...own };
  });
  const mentions = matches.map((match, index) => ({ ...match, assertion: assertions[index]! }));
  return [...mentions, ...denials];
}

/** Reads all sentences of one note, in order. */
export function analyseNote(sentences: readonly Sentence[], terminology: Terminology): Analysis[] {
  const order = dateOrderOf(sentences.map(({ text }) => text).join('\n'));
  const quantities = readNoteQuantities(sentences, order);
  const times = readNoteTimes(sentences, quantities, order);
  const leads = readListLeads(sentences);
  return sentences.map((sentence, at) => ({
    mentions: readMentions(sentence, leads[at]!, terminology),
    quantities: quantities[at]!,
    times: times[at]!,
  }));
}
