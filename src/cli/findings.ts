import {
  type CohortResult,
  type EvidenceCard,
  type SearchResult,
  unreadWarning,
} from '../contract/search.ts';
import { COMPARISON_WARNING, isComparison } from '../contract/settings.ts';
import { tell } from './output.ts';

type Described = Pick<SearchResult, 'verdict' | 'presumedAbsent' | 'conflict' | 'evidence' | 'missing'>;

function describeVerdict({ verdict, presumedAbsent, conflict }: Described): string {
  if (conflict) return `${verdict} (the evidence conflicts)`;
  return presumedAbsent ? `${verdict} (no mention)` : verdict;
}

function describeEvidence(card: EvidenceCard): string[] {
  const source = card.judgedBy ? `judged by ${card.judgedBy}` : `model, ${card.score.toFixed(2)}`;
  const place = [card.date ?? 'undated', `${card.note} at ${card.start}`, card.section]
    .filter(Boolean)
    .join(' | ');
  const reasons = card.reasons.map(({ text }) => text).join('; ');
  return [
    `  ${card.label} (${source}): ${card.text}`,
    `    ${place}`,
    ...(reasons ? [`    why: ${reasons}`] : []),
  ];
}

/** The verdict with its first `limit` sentences. */
export function describeFinding(heading: string, finding: Described, limit = Infinity): string[] {
  const more = finding.evidence.length - limit;
  return [
    `${heading}: ${describeVerdict(finding)}`,
    ...finding.evidence.slice(0, limit).flatMap(describeEvidence),
    ...(more > 0 ? [`  and ${more} more`] : []),
    ...finding.missing.map((missing) => `  missing: ${missing}`),
  ];
}

/** The charts that were not read come last, and are given no verdict. */
export function describeCohort({ patients }: CohortResult): string[] {
  const unread = patients.filter(({ read }) => !read);
  return [
    ...patients.filter(({ read }) => read).flatMap((result) => describeFinding(result.patient, result, 1)),
    ...(unread.length > 0 ? ['', `${unreadWarning(unread.length)} Use --patient to read one.`] : []),
    ...unread.map(({ patient }) => `${patient}: not read`),
  ];
}

/** The closing lines of an answer, from those of its findings. */
export function describeModel(findings: readonly { modelVersion: string }[]): string[] {
  const versions = [...new Set(findings.map(({ modelVersion }) => modelVersion))];
  return versions.length > 0 ? ['', `Model version: ${versions.join(', ')}`] : [];
}

/** The system is chosen in the window's settings, and holds for commands too. */
export function warnOfComparison(modelVersion: string): void {
  if (isComparison(modelVersion))
    tell(
      `Warning: ${COMPARISON_WARNING.headline} ${COMPARISON_WARNING.reason} Choose the default in Settings.`,
    );
}
