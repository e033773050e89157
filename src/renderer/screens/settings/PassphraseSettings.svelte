<script lang="ts">
  import { api } from '../../services/api.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import NewPassphrase from '../../ui/NewPassphrase.svelte';

  let current = $state('');
  let passphrase = $state('');
  let changes = $state(0);

  async function submit() {
    await api.call('workspace.changePassphrase', { current: { passphrase: current }, passphrase });
    toasts.confirm('Passphrase changed.');
    current = passphrase = '';
    changes++;
  }
</script>

<Form action="Change passphrase" {submit}>
  <Field label="Current passphrase" type="password" required bind:value={current} />
  {#key changes}<NewPassphrase bind:value={passphrase} />{/key}
</Form>
