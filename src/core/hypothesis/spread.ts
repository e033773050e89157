import { isKindOf } from '../terminology/kinds.ts';
import type { ConceptMatch, Terminology } from '../terminology/types.ts';

const ADJECTIVE = /\bmetastatic (?!or\b)/gi;
const ONE_OF_SEVERAL = /(?:\bor |\bnon-?|\/)$/i;

/**
 * "Metastatic lung cancer" asks for two things, which a chart may state apart: the cancer and its spread.
 * "Advanced or metastatic lung cancer" asks exact logic only for the cancer.
 */
export function withSpreadApart(
  statement: string,
  matches: ConceptMatch[],
  terminology: Terminology,
): ConceptMatch[] {
  let parted = matches;
  for (const { 0: word, index: start } of statement.matchAll(ADJECTIVE)) {
    const from = start + word.length;
    const [cancer] = terminology.match(statement.slice(from));
    if (cancer?.start !== 0 || !terminology.ancestors(cancer.concept).has('cancer')) continue;
    if (isKindOf(cancer.concept, 'metastatic cancer', terminology)) continue;
    const end = from + cancer.end;
    const spread = ONE_OF_SEVERAL.test(statement.slice(0, start))
      ? []
      : [{ concept: 'metastatic cancer', start, end: from - 1 }];
    parted = [
      ...parted.filter((other) => other.end <= start || other.start >= end),
      ...spread,
      { ...cancer, start: from, end },
    ];
  }
  return parted;
}
