<script lang="ts">
  import { type Criterion, shortName } from '../../../contract/trials.ts';
  import Understood from '../../screening/Understood.svelte';
  import { query } from '../../services/query.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { Pencil, User, Users } from '../../ui/icons.ts';

  let { criterion, onedit }: { criterion: Criterion; onedit?: () => void } = $props();

  const { text, label, number, heading, cohorts, wording, rewordedBy } = $derived(criterion);
  const understood = query('trials.understand', () => ({ hypotheses: wording.hypotheses }), ['terminology']);
</script>

<li>
  <strong>{shortName(criterion)}</strong>
  <div>
    <p class="protocol">{text}</p>
    <p class="muted small">
      {[heading, label && label !== `${number}` && `Numbered ${label} in the protocol`]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  <div class="asked">
    {#if wording.appliesIf}<p class="small"><strong>Applies only if:</strong> {wording.appliesIf}</p>{/if}
    {#each wording.hypotheses as hypothesis, at (at)}
      {#if hypothesis !== text}
        <p>
          {#if at > 0}<strong>{wording.operator === 'all' ? 'AND' : 'OR'}</strong>{/if}
          {hypothesis}
        </p>
      {/if}
      <Understood understanding={understood.value?.[at]} />
    {/each}
    <p class="row">
      {#if wording.needsPerson}
        <Badge icon={User}>
          {wording.hypotheses.length ? 'The rest needs a person' : 'Needs a person: no chart can answer it'}
        </Badge>
      {/if}
      {#if wording.appliesToSex}<Badge>Only for {wording.appliesToSex} patients</Badge>{/if}
      {#if cohorts.length}<Badge icon={Users}>{cohorts.join(', ')} only</Badge>{/if}
      {#if rewordedBy}<Badge look="decided" icon={Pencil}>Reworded by {rewordedBy}</Badge>{/if}
    </p>
  </div>
  {#if onedit}<Button
      small
      variant="quiet"
      icon={Pencil}
      label="Reword {shortName(criterion)}"
      onclick={onedit}
    />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 30px minmax(0, 1fr) minmax(0, 1fr) 26px;
    gap: 14px;
    padding: 9px 0;
    border-top: 1px solid var(--line);
  }
  .protocol {
    white-space: pre-wrap;
  }
  .asked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
  }
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }
  .row:not(:has(:global(*))) {
    display: none;
  }
</style>
