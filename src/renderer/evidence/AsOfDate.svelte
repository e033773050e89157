<script lang="ts">
  import { navigation } from '../services/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    // A year is out of range while its first digits are being typed.
    if (currentTarget.value && currentTarget.validity.valid) navigation.asOf = currentTarget.value;
  }
</script>

{#if navigation.asOf !== null}<Button small variant="quiet" onclick={() => (navigation.asOf = null)}>
    Back to today
  </Button>{/if}
<label
  class="row muted"
  title="Ages and time windows are read against this day, and later notes are ignored."
>
  As of
  <input
    type="date"
    min="1900-01-01"
    max="2999-12-31"
    class={{ set: navigation.asOf !== null }}
    value={navigation.day}
    {onchange}
    onblur={({ currentTarget }) => (currentTarget.value = navigation.day)}
  />
</label>

<style>
  label {
    flex: none;
  }
  input {
    color: var(--text);
  }
  .set {
    border-color: var(--caution);
    background: var(--caution-soft);
  }
</style>
