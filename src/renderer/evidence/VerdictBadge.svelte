<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import { verdictLook, type Verdict } from './wording.ts';

  let { result }: { result: Verdict } = $props();
  const { word, tone, icon } = $derived(verdictLook(result));
</script>

<!-- A verdict is worked out by the model, even from judged sentences, so it never looks like a decision. -->
<Badge look="suggested" {tone} {icon}>{word}</Badge>
