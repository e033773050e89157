import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { allMatches, matchAt, skip, spanOf } from '../quantities/scan.ts';
import type { ConceptMatch } from './types.ts';

const PATTERNS = Object.entries(rules.patterns).map(([concept, source]) => ({
  concept,
  form: new RegExp(source, 'gi'),
}));

/** One search for them all spares most sentences a search for each. */
const ANY_PATTERN = new RegExp(Object.values(rules.patterns).join('|'), 'i');

const NAMES = rules.markers.map(({ name }) => name).join('|');
const ANY_MARKER = new RegExp(`\\b(?:${NAMES})\\b`, 'i');
const ACRONYM = String.raw`(?: \([A-Z\d]{2,5}\))?`;
/** A status after a list is that of each marker in it: "ER/PR positive", "EGFR or ALK alterations". */
const REST_OF_LIST = new RegExp(`(?:(?:/|-?,? (?:or|and) |, )(?:${NAMES})\\b${ACRONYM}){1,8}`, 'iy');
const LINKS = `(?:[\\s:=(-]|\\.{4,}(?!\\.)|\\b(?:${rules.markerLinks.join('|')})\\b){0,10}?`;
const MARKERS = rules.markers.map((marker) => ({
  form: new RegExp(`\\b(?:${marker.name})\\b${ACRONYM}`, 'gi'),
  near: new RegExp(marker.near ?? '', 'i'),
  statuses: (['positive', 'altered', 'negative', 'blocked'] as const).flatMap((status) => {
    const concept = marker[status];
    return concept ? { concept, form: new RegExp(`${LINKS}(?:${rules.markerStatuses[status]})`, 'iy') } : [];
  }),
}));

function matchMarkers(text: string): ConceptMatch[] {
  return MARKERS.filter(({ form, near }) => text.search(form) >= 0 && near.test(text)).flatMap(
    ({ form, statuses }) =>
      allMatches(form, text).flatMap((match) => {
        const { start, end } = spanOf(match);
        const listEnd = skip(REST_OF_LIST, text, end);
        const status = statuses.find(({ form }) => matchAt(form, text, listEnd));
        // "eGFR" is the kidneys'.
        if (!status || match[0] === 'eGFR') return [];
        return { concept: status.concept, start, end: listEnd > end ? end : status.form.lastIndex };
      }),
  );
}

/** Concepts with too many wordings to list: "HER2 IHC 3+", "EGFR exon 19 del", "strong inducers of CYP3A". */
export function matchPatterns(text: string): ConceptMatch[] {
  const worded = (ANY_PATTERN.test(text) ? PATTERNS : []).flatMap(({ concept, form }) =>
    allMatches(form, text).map((match) => ({ concept, ...spanOf(match) })),
  );
  return ANY_MARKER.test(text) ? [...worded, ...matchMarkers(text)] : worded;
}
