<script lang="ts">
  import type { MergeReport } from '../../../contract/bundles.ts';
  import type { Task } from '../../../contract/tasks.ts';
  import { api } from '../../services/api.ts';
  import { count, fileName } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Select from '../../ui/Select.svelte';
  import BundleForm from './BundleForm.svelte';
  import Card from './Card.svelte';
  import Columns from './Columns.svelte';
  import { team } from './team.svelte.ts';

  let { tasks }: { tasks: Task[] } = $props();

  const missing = query('bundles.missingNotes', () => ({}), ['judgments', 'patients']);
  let task = $state('');
  let passphrase = $state('');
  let merged = $state<{ path: string; report: MergeReport }[]>([]);

  async function write(file: { path: string; passphrase: string }) {
    const { judgments } = await api.call('bundles.exportJudgments', { ...file, task: task || undefined });
    return count(judgments, 'judgment');
  }

  /** A bundle that fails stays first in the list, for another passphrase. */
  async function merge() {
    for (const path of team.received) {
      merged.push({ path, report: await api.call('bundles.import', { path, passphrase }) });
      team.received = team.received.filter((other) => other !== path);
    }
    passphrase = '';
  }

  function summaryOf({ tasks, notes, judgments, retractions }: MergeReport) {
    const added = Object.entries({ task: tasks, note: notes, judgment: judgments, retraction: retractions })
      .filter(([, number]) => number > 0)
      .map(([noun, number]) => count(number, noun));
    return added.length > 0 ? `added ${added.join(' and ')}.` : 'all of it was here already.';
  }
</script>

<Columns>
  <Card title="Receive a task or judgments" about="Bundles can be merged in any order, and more than once.">
    <PathPicker kinds={['files']} onpick={(picked) => (team.received = picked)} />
    {#if team.received.length > 0}
      <Form action="Merge" submit={merge}>
        <p><strong>{team.received.map(fileName).join(', ')}</strong></p>
        <Field label="Passphrase of the bundle" type="password" required bind:value={passphrase} />
      </Form>
    {/if}
    {#each merged as entry (entry)}
      {const { path, report } = entry}
      <Notice tone={report.missingNotes.length > 0 ? 'caution' : 'positive'}>
        {fileName(path)}: {summaryOf(report)}
        {#if report.missingNotes.length > 0}Some are waiting for {count(
            report.missingNotes.length,
            'missing note',
          )}.{/if}
      </Notice>
      {#if report.tasks > 0}<div>
          <Button onclick={() => (team.tab = 'tasks')}>Go to the task</Button>
        </div>{/if}
    {/each}
  </Card>
  <Card
    title="Send judgments"
    about="The bundle is encrypted, and holds no note text. Tasks are sent from their cards."
  >
    <BundleForm stem="judgments {session.user}" {write}>
      <Select
        label="Judgments"
        options={[
          ['', 'All in this workspace'],
          ...tasks.map(({ id, name }) => [id, `Task: ${name}`] as const),
        ]}
        bind:value={task}
      />
    </BundleForm>
  </Card>
</Columns>
{#if missing.value?.length}
  <Card
    title="Judgments whose note is missing"
    about="They are kept, and count as soon as the same note is imported for the same patient."
  >
    <table>
      <thead><tr><th>Patient</th><th>Note id</th><th>Judgments</th><th>By</th><th>Hypotheses</th></tr></thead>
      <tbody>
        {#each missing.value as { noteId, patient, judgments, authors, hypotheses } (noteId)}
          <tr>
            <td>{patient ?? 'Not in this workspace'}</td>
            <td title={noteId}>{noteId.slice(0, 8)}</td>
            <td>{judgments}</td>
            <td>{authors.join(', ')}</td>
            <td>{hypotheses.join('; ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Card>
{/if}
