<script lang="ts">
  import type { AuditCheck } from '../../../contract/audit.ts';
  import { api } from '../../services/api.ts';
  import { count, formatMoment } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { Shield } from '../../ui/icons.ts';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import Card from './Card.svelte';
  import SaveForm from './SaveForm.svelte';

  const PAGE = 50;

  let form = $state({ user: '', action: '', patient: '', from: '', to: '' });
  const filter = $derived(Object.fromEntries(Object.entries(form).filter(([, value]) => value.trim())));
  // Another filter starts at the newest event again.
  let offset = $derived(filter && 0);
  let exporting = $state(false);
  let check = $state<AuditCheck | null>(null);

  const choices = query('audit.choices', () => ({}));
  const loaded = query('audit.list', () => (exporting ? null : { ...filter, offset, limit: PAGE }));
  const log = $derived(loaded.latest);

  /** "workspace.passphraseChanged" reads "Workspace passphrase changed". */
  const inWords = (action: string) =>
    action
      .replace(/\.|(?=[A-Z])/g, ' ')
      .toLowerCase()
      .replace(/^./, (letter) => letter.toUpperCase());

  const detailsOf = (details: string) =>
    Object.entries(JSON.parse(details) as Record<string, unknown>)
      .map(
        ([name, value]) =>
          `${name}: ${Array.isArray(value) ? value.length : String(value).replace(/^([\da-f]{8})[\da-f-]{24,}$/, '$1')}`,
      )
      .join(' · ');

  const verify = () => api.call('audit.verify', {}).then((result) => (check = result), toasts.fail);
  const save = async (path: string) =>
    count((await api.call('audit.export', { ...filter, path })).events, 'event');
</script>

<Card title="Audit log" about="Who did what, and when. It holds no patient text, and can only be added to.">
  {#snippet aside()}
    <Button icon={Shield} onclick={verify}>Verify</Button>
    <Button onclick={() => (exporting = true)}>Export…</Button>
  {/snippet}
  {#if check}
    <Notice tone={check.intact ? 'positive' : 'negative'}>
      <p>{check.message}</p>
      <p class="small">Newest hash, to keep elsewhere for a later check: {check.head}</p>
    </Notice>
  {/if}
  <div class="row" role="search">
    <Select
      label="User"
      options={[['', 'Anyone'], ...(choices.value?.users ?? []).map((user) => [user, user] as const)]}
      bind:value={form.user}
    />
    <Select
      label="Action"
      options={[
        ['', 'Any'],
        ...(choices.value?.actions ?? []).map((action) => [action, inWords(action)] as const),
      ]}
      bind:value={form.action}
    />
    <Field label="Patient id" bind:value={form.patient} />
    <Field label="From" type="date" bind:value={form.from} />
    <Field label="To" type="date" bind:value={form.to} />
  </div>
  {#if loaded.error}<Notice tone="caution">{loaded.error}</Notice>
  {:else if log?.total === 0}<p class="muted">No event fits this filter.</p>
  {:else if log}
    <table>
      <thead>
        <tr><th>No.</th><th>When</th><th>Who</th><th>What</th><th>Patient</th><th>Details</th></tr>
      </thead>
      <tbody>
        {#each log.events as { number, time, user, action, patient, details } (number)}
          <tr>
            <td class="muted">{number}</td>
            <td class="clip">
              {formatMoment(time)}
            </td>
            <td>{user}</td>
            <td>{inWords(action)}</td>
            <td>{patient}</td>
            <td class="muted small">{detailsOf(details)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row">
      <span class="grow muted">
        {offset + 1} to {offset + log.events.length} of {count(log.total, 'event')}
      </span>
      <Button small disabled={offset === 0} onclick={() => (offset -= PAGE)}>Newer</Button>
      <Button small disabled={offset + PAGE >= log.total} onclick={() => (offset += PAGE)}>Older</Button>
    </div>
  {/if}
</Card>

{#if exporting}
  <Dialog title="Export the audit log" onclose={() => (exporting = false)}>
    <SaveForm action="Export" stem="audit log" ending=".csv" {save}>
      <p>The events that fit the filter, with their hashes, as CSV. Patients appear only as row numbers.</p>
    </SaveForm>
  </Dialog>
{/if}
