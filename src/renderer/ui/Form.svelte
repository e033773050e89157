<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Attempt } from '../services/attempt.svelte.ts';
  import Button from './Button.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    /** The wording of the submit button. */
    action: string;
    /** What it throws is shown, and what was typed stays. */
    submit: () => Promise<unknown>;
    disabled?: boolean;
    /** What it does cannot be undone. */
    destructive?: boolean;
    children?: Snippet;
    /** Other buttons. */
    aside?: Snippet;
  }
  let { action, submit, disabled = false, destructive = false, children, aside }: Props = $props();
  const attempt = new Attempt();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!attempt.busy) void attempt.run(submit);
  }
</script>

<form class="stack" {onsubmit} aria-busy={attempt.busy}>
  {@render children?.()}
  <Failure message={attempt.failure} />
  <div class="row">
    <Button type="submit" variant={destructive ? 'danger' : 'primary'} {disabled}>
      {attempt.busy ? 'Working…' : action}
    </Button>
    {@render aside?.()}
  </div>
</form>
