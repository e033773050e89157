import type { ModelVersion } from '../../../contract/learning.ts';
import { count, formatMoment } from '../../services/format.ts';

/** An F1 out of 100. */
export const points = (f1: number): string => (100 * f1).toFixed(0);

export const titleOf = (number: number): string => (number === 0 ? 'As shipped' : `Version ${number}`);

const ORIGINS: Record<ModelVersion['origin'], string> = {
  shipped: 'Has learned nothing here',
  judgments: 'Learned from judgments',
  'self-training': 'Self-trained',
  restored: 'Restored',
  resumed: 'Learning resumed',
  deletion: 'Refitted without deleted notes',
};

export const originOf = ({ origin, restoredFrom }: ModelVersion): string =>
  origin === 'restored' ? `Restored: ${titleOf(restoredFrom ?? 0).toLowerCase()}` : ORIGINS[origin];

export function factsOf({ name, time, author, data, scores, settings }: ModelVersion): [string, string][] {
  const facts = {
    'Named in verdicts': name,
    Made: time && `${formatMoment(time)} · ${author}`,
    'People’s labels':
      settings && `${count(data.labels, 'sentence')}, for ${count(data.hypotheses, 'statement')}`,
    'Its own labels': data.selfLabels > 0 && count(data.selfLabels, 'sentence'),
    Score:
      settings &&
      (scores
        ? `${points(scores.f1)} (shipped: ${points(scores.shippedF1)}) on ${scores.setAside} set aside`
        : 'Too few were set aside to tell'),
    Settings:
      settings &&
      Object.entries(settings)
        .map((setting) => setting.join(' '))
        .join(', '),
  };
  return Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]));
}
