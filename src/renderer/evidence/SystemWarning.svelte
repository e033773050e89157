<!-- Shows nothing while the default system gives the verdicts. -->
<script lang="ts">
  import { COMPARISON_WARNING } from '../../contract/settings.ts';
  import { api } from '../services/api.ts';
  import { query } from '../services/query.svelte.ts';
  import { toasts } from '../services/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  const settings = query('settings.get', () => ({}), ['settings']);
  const restore = () => api.call('settings.update', { system: 'default' }).catch(toasts.fail);
</script>

{#if settings.value && settings.value.system !== 'default'}
  <Notice tone="caution">
    <div class="row">
      <p class="grow">
        <strong>{COMPARISON_WARNING.headline}</strong>
        {COMPARISON_WARNING.reason}
      </p>
      <Button small onclick={restore}>Use the default</Button>
    </div>
  </Notice>
{/if}

<style>
  /* The button is taller than a line, and would push the words below the icon. */
  div > :global(button) {
    margin-block: -4px;
  }
</style>
