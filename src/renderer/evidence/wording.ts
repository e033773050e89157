import type { EvidenceCard, SearchResult } from '../../contract/search.ts';
import { Alert, Check, Minus, Question, X } from '../ui/icons.ts';
import type { Look } from '../ui/types.ts';

export type Label = EvidenceCard['label'];
export type Verdict = Pick<SearchResult, 'verdict' | 'presumedAbsent' | 'conflict'>;

type Worded = Look & { word: string };

export const LABEL_LOOKS: Record<Label, Worded & { key: string }> = {
  entails: { word: 'Entails', tone: 'positive', icon: Check, key: 'E' },
  contradicts: { word: 'Contradicts', tone: 'negative', icon: X, key: 'C' },
  neutral: { word: 'Neutral', tone: 'plain', icon: Minus, key: 'N' },
};

export const LABELS = Object.keys(LABEL_LOOKS) as Label[];

const VERDICT_LOOKS = {
  entailed: {
    word: 'Entailed',
    tone: 'positive',
    icon: Check,
    meaning: 'The chart shows that this is true.',
  },
  contradicted: {
    word: 'Contradicted',
    tone: 'negative',
    icon: X,
    meaning: 'The chart shows that this is false.',
  },
  conflict: {
    word: 'Conflicting',
    tone: 'caution',
    icon: Alert,
    meaning: 'There is evidence on both sides that dates cannot settle.',
  },
  absent: {
    word: 'No mention',
    tone: 'plain',
    icon: Minus,
    meaning: 'Nothing was found, and a chart would normally mention it.',
  },
  unknown: {
    word: 'Needs information',
    tone: 'caution',
    icon: Question,
    meaning: 'Nothing that was found settles it.',
  },
} satisfies Record<string, Worded & { meaning: string }>;

export function verdictLook({ verdict, presumedAbsent, conflict }: Verdict): Worded & { meaning: string } {
  if (conflict) return VERDICT_LOOKS.conflict;
  return VERDICT_LOOKS[verdict === 'unknown' && presumedAbsent ? 'absent' : verdict];
}
