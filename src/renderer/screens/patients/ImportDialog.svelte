<script lang="ts">
  import type { ImportReport, ImportRequest } from '../../../contract/import.ts';
  import { api, shell } from '../../services/api.ts';
  import { count } from '../../services/format.ts';
  import { JobWatch } from '../../services/job.svelte.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import ImportForm from './ImportForm.svelte';
  import ImportProblems from './ImportProblems.svelte';

  let { paths = $bindable(), onclose }: { paths: string[] | null; onclose: () => void } = $props();

  const job = new JobWatch();
  /** A report is shown until other paths are chosen. */
  let ended = $state.raw<{ paths: string[] | null; report: ImportReport }>();
  const report = $derived(ended?.paths === paths ? ended.report : null);

  async function start(request: ImportRequest) {
    const report = await job.follow(await api.call('import.start', request));
    ended = { paths, report };
  }

  function finish() {
    if (report?.patients[0]) {
      navigation.patient = report.patients[0];
      navigation.screen = 'patients';
    }
    onclose();
  }
</script>

<Dialog wide title="Import notes" onclose={job.progress ? undefined : onclose}>
  {#if report}
    <Notice tone={job.cancelled || report.failed.length > 0 ? 'caution' : 'positive'}>
      <strong>
        {job.cancelled ? 'Cancelled after importing' : 'Imported'}
        {count(report.imported, 'note')}.
      </strong>
      {#if report.duplicates > 0}{count(report.duplicates, 'note')} had been imported before.{/if}
      {#if report.superseded > 0}The source marks {report.superseded} as superseded. Each is searched unless its
        replacement is here.{/if}
      {#if report.described > 0}Read the details of {count(report.described, 'patient')}.{/if}
    </Notice>
    <ImportProblems {...report} />
    <div class="row">
      <Button variant="primary" onclick={finish} {@attach focus}>Done</Button>
      <Button variant="quiet" onclick={() => (paths = [])}>Import more</Button>
    </div>
  {:else}
    <div class="stack" inert={job.progress !== null}>
      <PathPicker kinds={['folder', 'files']} onpick={(picked) => (paths = picked)} />
      {#if paths?.length}
        <!-- Other files may be another patient's, so nothing that was typed for these carries over. -->
        {#key paths}<ImportForm {paths} {start} />{/key}
      {:else}
        <p class="muted">
          {shell ? 'You can also drop files or folders on this window.' : ''}
          A folder laid out as <strong>patient/2026-03-14_clinic.txt</strong> needs nothing more. The notes are
          copied into the workspace, and your files are left as they are.
        </p>
      {/if}
    </div>
    <JobProgress {job} />
  {/if}
</Dialog>
