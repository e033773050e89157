import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { SearchResult } from '../../contract/search.ts';
import { api, messageOf } from '../services/api.ts';
import { session, VERDICT_INPUTS } from '../services/session.svelte.ts';

/** Empty while the first search runs. */
export interface Answer {
  result?: SearchResult;
  error?: string;
  retry?: () => void;
}

interface Questions {
  patient: string;
  asOf: string;
  hypotheses: string[];
  selected: string | null;
}

/**
 * Keeps one chart's answers to several hypotheses fresh: the selected one at once, the others one at a time.
 * An answer is filed under its whole question, so it can never show for another patient, day or hypothesis.
 */
export function useFindings(questions: () => Questions): (hypothesis: string) => Answer {
  const answers = new SvelteMap<string, Answer & { revision: number }>();
  const running = new SvelteSet<string>();

  function keyOf(hypothesis: string): string {
    const { patient, asOf } = questions();
    return JSON.stringify([patient, asOf, hypothesis]);
  }

  async function search(hypothesis: string, revision: number): Promise<void> {
    const { patient, asOf } = questions();
    const key = keyOf(hypothesis);
    running.add(key);
    try {
      answers.set(key, { revision, result: await api.call('search.patient', { patient, asOf, hypothesis }) });
    } catch (error) {
      answers.set(key, { revision, error: messageOf(error), retry: () => answers.delete(key) });
    } finally {
      running.delete(key);
    }
  }

  $effect(() => {
    const { hypotheses, selected } = questions();
    const revision = session.revision(['judgments', ...VERDICT_INPUTS, 'index']);
    const next = [...(selected === null ? [] : [selected]), ...hypotheses].find(
      (hypothesis) => answers.get(keyOf(hypothesis))?.revision !== revision,
    );
    if (next === undefined) return;
    if (next === selected ? !running.has(keyOf(next)) : running.size === 0) void search(next, revision);
  });

  return (hypothesis) => answers.get(keyOf(hypothesis)) ?? {};
}
