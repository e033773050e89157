<script lang="ts">
  import { api } from '../../services/api.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import NewPassphrase from '../../ui/NewPassphrase.svelte';

  let { held = $bindable() }: { held: boolean } = $props();

  let step = $state<'passphrase' | 'recovery' | 'renew'>('passphrase');
  let passphrase = $state('');
  let recoveryKey = $state('');

  const unlock = () => api.call('workspace.unlock', { secret: { passphrase } });

  async function recover() {
    held = true;
    try {
      await api.call('workspace.unlock', { secret: { recoveryKey } });
      passphrase = '';
      step = 'renew';
    } finally {
      held = step === 'renew';
    }
  }

  async function renew() {
    await api.call('workspace.changePassphrase', { current: { recoveryKey }, passphrase });
    toasts.confirm('Passphrase changed.');
    held = false;
  }
</script>

{#if step === 'passphrase'}
  <h2>Unlock your workspace</h2>
  <Form action="Unlock" submit={unlock}>
    <Field label="Passphrase" type="password" required bind:value={passphrase} {@attach focus} />
    {#snippet aside()}<Button variant="quiet" onclick={() => (step = 'recovery')}>
        Forgot the passphrase?
      </Button>{/snippet}
  </Form>
{:else if step === 'recovery'}
  <h2>Use your recovery key</h2>
  <Form action="Recover" submit={recover}>
    <Field
      label="Recovery key"
      hint="It was shown when the workspace was created."
      required
      bind:value={recoveryKey}
      {@attach focus}
    />
    {#snippet aside()}<Button variant="quiet" onclick={() => (step = 'passphrase')}>Back</Button>{/snippet}
  </Form>
{:else}
  <h2>Choose a new passphrase</h2>
  <Form action="Save passphrase" submit={renew}>
    <NewPassphrase bind:value={passphrase} />
    {#snippet aside()}<Button variant="quiet" onclick={() => ((held = false), (step = 'passphrase'))}>
        Not now
      </Button>{/snippet}
  </Form>
{/if}
