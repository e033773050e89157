<script lang="ts">
  import type { SearchResult } from '../../contract/search.ts';
  import { formatDay } from '../services/format.ts';
  import { session } from '../services/session.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import VerdictBadge from './VerdictBadge.svelte';
  import { verdictLook } from './wording.ts';

  let { result }: { result: SearchResult } = $props();
  const judged = $derived([...result.evidence, ...result.neutral].some(({ judgedBy }) => judgedBy !== null));
</script>

<p class="row" role="status" aria-label="Verdict" title="Model {result.modelVersion}">
  <VerdictBadge {result} />
  <span class="muted small clip">
    {judged ? 'From the model and judgments.' : 'The model’s reading.'}
    {verdictLook(result).meaning}
  </span>
</p>
{#if result.missing.length > 0}<p class="small"><strong>Missing:</strong> {result.missing.join('; ')}</p>{/if}
{#if result.changesOn}<p class="small">
    Time alone changes this verdict on <strong>{formatDay(result.changesOn)}</strong>.
  </p>{/if}
{#if session.index && session.index.status !== 'ready'}
  <Notice tone="caution">Some notes are searched by their words only, as they are not indexed yet.</Notice>
{/if}
