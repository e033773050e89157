<script lang="ts">
  import { api } from '../../services/api.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { Printer } from '../../ui/icons.ts';
  import NewPassphrase from '../../ui/NewPassphrase.svelte';

  let { held = $bindable(), onback }: { held: boolean; onback: () => void } = $props();

  let userName = $state('');
  let passphrase = $state('');
  let recoveryKey = $state<string | null>(null);

  async function create() {
    held = true;
    try {
      ({ recoveryKey } = await api.call('workspace.create', { userName, passphrase }));
    } finally {
      held = recoveryKey !== null;
    }
  }

  async function finish() {
    navigation.reset();
    navigation.importing = [];
    held = false;
    onback();
  }
</script>

{#if recoveryKey === null}
  <h2>Create your workspace</h2>
  <Form action="Create workspace" submit={create}>
    <Field
      label="Your name"
      hint="It goes with every judgment that you make."
      required
      bind:value={userName}
      {@attach focus}
    />
    <NewPassphrase bind:value={passphrase} />
    {#snippet aside()}<Button variant="quiet" onclick={onback}>Back</Button>{/snippet}
  </Form>
{:else}
  <h2>Keep your recovery key</h2>
  <p>
    If you forget the passphrase, this key is the only way into the workspace. It is shown only now. Anyone
    who has it can read the notes, so keep it away from this computer.
  </p>
  <output aria-label="Recovery key">{recoveryKey}</output>
  <div class="unprinted">
    <Form action="Continue" submit={finish}>
      <label class="row">
        <input type="checkbox" required {@attach focus} />I have printed it or written it down
      </label>
      {#snippet aside()}<Button icon={Printer} onclick={() => print()}>Print</Button>{/snippet}
    </Form>
  </div>
{/if}

<style>
  output {
    padding: 16px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font:
      600 15px ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
  @media print {
    .unprinted {
      display: none;
    }
  }
</style>
