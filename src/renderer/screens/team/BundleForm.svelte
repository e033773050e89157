<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BUNDLE_EXTENSION } from '../../../contract/bundles.ts';
  import { newPassphrase } from '../../../contract/workspace.ts';
  import NewPassphrase from '../../ui/NewPassphrase.svelte';
  import SaveForm from './SaveForm.svelte';

  interface Props {
    stem: string;
    write: (file: { path: string; passphrase: string }) => Promise<string>;
    children?: Snippet;
  }
  let { stem, write, children }: Props = $props();
  let passphrase = $state('');

  function save(path: string) {
    const { error } = newPassphrase.safeParse(passphrase);
    if (error) throw new Error(error.issues[0]?.message);
    return write({ path, passphrase });
  }
</script>

<SaveForm action="Save the bundle" {stem} ending={BUNDLE_EXTENSION} {save}>
  {@render children?.()}
  <NewPassphrase bind:value={passphrase} />
  <p class="muted small">Tell the other person this passphrase by another route than the file.</p>
</SaveForm>
