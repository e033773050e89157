<script lang="ts">
  import Field from './Field.svelte';

  let { value = $bindable() }: { value: string } = $props();
  let repeated = $state('');

  // The browser then refuses to submit the form, and says why.
  const mustMatch = (input: HTMLInputElement) =>
    input.setCustomValidity(repeated === value ? '' : 'The two passphrases differ.');
</script>

<Field
  label="New passphrase"
  hint="A few unrelated words are hard to guess and easy to remember."
  type="password"
  required
  bind:value
/>
<Field label="Repeat the passphrase" type="password" required bind:value={repeated} {@attach mustMatch} />
