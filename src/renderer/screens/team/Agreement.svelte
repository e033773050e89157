<script lang="ts">
  import type { Figures } from '../../../contract/agreement.ts';
  import { LABEL_LOOKS, LABELS } from '../../evidence/wording.ts';
  import { count } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { Scale } from '../../ui/icons.ts';
  import Notice from '../../ui/Notice.svelte';
  import Card from './Card.svelte';
  import Columns from './Columns.svelte';
  import { team } from './team.svelte.ts';

  let { task }: { task: string | undefined } = $props();

  const loaded = query('agreement.get', () => ({ task }), ['judgments', 'patients']);
  const agreement = $derived(loaded.value);

  const figure = (value: number | null) => value?.toFixed(2).replace('-0.00', '0.00') ?? '–';
  const percent = (value: number | null) => (value === null ? '–' : `${(100 * value).toFixed(1)}%`);

  const tilesOf = ({ kappa, alpha, positive, observed }: Figures, several: boolean) => [
    [several ? 'Cohen’s kappa, mean' : 'Cohen’s kappa', figure(kappa), '1 is full agreement; 0 is chance.'],
    ['Krippendorff’s alpha', figure(alpha), 'The same scale, for any number of people.'],
    ['Agreement on positives', percent(positive), 'One found evidence, and another said the same.'],
    ['Same label', percent(observed), 'Flattering, since most sentences are neutral.'],
  ];
</script>

{#if loaded.error}<Notice tone="negative">{loaded.error}</Notice>
{:else if agreement?.pairs === 0}
  <EmptyState
    icon={Scale}
    title="No sentence has been judged by two people yet"
    text="Give a task some overlap, and merge the annotators’ judgments when they come back."
  >
    <Button onclick={() => (team.tab = 'exchange')}>Merge judgments</Button>
  </EmptyState>
{:else if agreement}
  <Card
    title="Overall"
    about="Over {count(
      agreement.pairs,
      'pair',
    )} of a sentence and a hypothesis that at least two people judged. Rulings do not change these figures."
  >
    {#snippet aside()}
      {#if agreement.open > 0}
        <Button variant="primary" onclick={() => (team.tab = 'adjudication')}>
          Adjudicate {count(agreement.open, 'disagreement')}
        </Button>
      {/if}
    {/snippet}
    <dl>
      {#each tilesOf(agreement, agreement.comparisons.length > 1) as [name, value, meaning] (name)}
        <div>
          <dt>{name}</dt>
          <dd class="value">{value}</dd>
          <dd class="muted small">{meaning}</dd>
        </div>
      {/each}
    </dl>
  </Card>
  <Card title="By hypothesis" about="Low agreement often means that the wording can be read in two ways.">
    <table>
      <thead>
        <tr>
          <th>Hypothesis</th><th>Pairs</th><th>Kappa</th><th>Alpha</th><th>On positives</th><th>
            Disagreements
          </th>
        </tr>
      </thead>
      <tbody>
        {#each agreement.hypotheses as { hypothesis, pairs, kappa, alpha, positive, disagreements } (hypothesis)}
          <tr>
            <td>{hypothesis}</td>
            <td>{pairs.toLocaleString('en')}</td>
            <td>{figure(kappa)}</td>
            <td>{figure(alpha)}</td>
            <td>{percent(positive)}</td>
            <td>{disagreements}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if agreement.hypotheses.some(({ kappa }) => kappa === null)}
      <p class="muted small">
        A dash: everyone gave one and the same label, so chance cannot be told from skill.
      </p>
    {/if}
  </Card>
  <Columns>
    {#each agreement.comparisons as { people, pairs, kappa, positive, confusion } (people.join('\n'))}
      <Card
        title="{people[0]} and {people[1]}"
        about="{count(pairs, 'pair')} · kappa {figure(kappa)} · on positives {percent(positive)}"
      >
        <table>
          <thead>
            <tr>
              <th>{people[0]} ↓ {people[1]} →</th>
              {#each LABELS as label (label)}<th scope="col">{LABEL_LOOKS[label].word}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each LABELS as row (row)}
              <tr>
                <th scope="row">{LABEL_LOOKS[row].word}</th>
                {#each LABELS as column (column)}
                  <td class={{ agreed: row === column }}>{confusion[row][column].toLocaleString('en')}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </Card>
    {/each}
  </Columns>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 16px;
  }
  .value {
    font-size: var(--text-display);
    font-weight: 600;
  }
  tr > :not(:first-child) {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .agreed {
    background: var(--plain-soft);
    font-weight: 600;
  }
</style>
