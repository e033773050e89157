<script lang="ts">
  import type { Task } from '../../../contract/tasks.ts';
  import { api } from '../../services/api.ts';
  import { count, formatDay } from '../../services/format.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import { EyeOff } from '../../ui/icons.ts';
  import Progress from '../../ui/Progress.svelte';
  import Select from '../../ui/Select.svelte';
  import BundleForm from './BundleForm.svelte';
  import Card from './Card.svelte';
  import { team } from './team.svelte.ts';

  let { task }: { task: Task } = $props();
  let dialog = $state<'send' | 'remove' | null>(null);
  /** Empty for everyone. */
  let recipient = $state('');

  const hypotheses = $derived(
    task.hypotheses.length === 1 ? '1 hypothesis' : `${task.hypotheses.length} hypotheses`,
  );
  const close = () => (dialog = null);

  function sendTo(annotator: string) {
    recipient = annotator;
    dialog = 'send';
  }

  async function annotateAs(name: string) {
    if (name !== task.own?.annotator) await api.call('users.switch', { name });
    team.annotating = task.id;
  }

  async function write(file: { path: string; passphrase: string }) {
    const annotator = recipient || undefined;
    const { notes } = await api.call('bundles.exportTask', { ...file, task: task.id, annotator });
    return `the task and ${count(notes, 'note')}`;
  }
</script>

<Card
  title={task.name}
  about="{count(task.notes, 'note')} · {hypotheses} · as of {formatDay(task.asOf)} · set by {task.author}"
>
  {#snippet aside()}
    {#if task.blind}<Badge icon={EyeOff}>Blind</Badge>{/if}
    <Button small variant="quiet" onclick={() => (dialog = 'remove')}>Remove</Button>
  {/snippet}
  <table>
    <thead>
      <tr>
        <th>Annotator</th><th>Notes finished</th><th>Pairs</th><th>Pairs an hour</th>
        <th><span class="unseen">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      {#each task.progress as { annotator, notes, finishedNotes, finishedPairs, sentences, pairsPerHour } (annotator)}
        {const own = $derived(annotator === task.own?.annotator)}
        <tr>
          <td><strong>{annotator}</strong>{own ? ' (you)' : ''}</td>
          <td class="bar">
            <Progress
              step={finishedNotes === 0
                ? count(notes, 'note') + ' to read'
                : finishedNotes === notes
                  ? 'Done'
                  : 'Under way'}
              done={finishedNotes}
              total={notes}
            />
          </td>
          <td>
            {finishedPairs.toLocaleString('en')} of {(sentences * task.hypotheses.length).toLocaleString(
              'en',
            )}
          </td>
          <td>{pairsPerHour?.toLocaleString('en') ?? '–'}</td>
          <td>
            <div class="row actions">
              <Button
                small
                variant={own ? 'primary' : 'quiet'}
                onclick={() => annotateAs(annotator).catch(toasts.fail)}
              >
                {own ? 'Annotate' : `Work as ${annotator}`}
              </Button>
              <Button small aria-label="Send to {annotator}" onclick={() => sendTo(annotator)}>Send…</Button>
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

{#if dialog === 'send'}
  <Dialog title="Send “{task.name}”" onclose={close}>
    <BundleForm stem="task {task.name} {recipient}" {write}>
      <Select
        label="With the notes of"
        options={[
          ...task.progress.map(({ annotator }) => [annotator, annotator] as const),
          ['', 'Every annotator'],
        ]}
        bind:value={recipient}
      />
    </BundleForm>
  </Dialog>
{:else if dialog === 'remove'}
  <Dialog title="Remove “{task.name}”?" onclose={close}>
    <Form destructive action="Remove the task" submit={() => api.call('tasks.remove', { task: task.id })}>
      <p>Who reads which note is forgotten on this laptop. The notes and every judgment stay.</p>
    </Form>
  </Dialog>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  th:nth-child(2),
  th:last-child {
    width: 28%;
  }
  tr:last-child td {
    border: 0;
  }
  .bar {
    padding-right: 40px;
  }
  .actions {
    justify-content: end;
  }
</style>
