<script lang="ts">
  import { navigation } from '../services/navigation.svelte.ts';

  let { cohorts }: { cohorts: string[] } = $props();
</script>

{#if cohorts.length > 0}
  <!-- The chosen cohort may be another trial’s. -->
  <select
    aria-label="Cohort"
    bind:value={
      () => cohorts.find((name) => name === navigation.cohort) ?? null, (name) => (navigation.cohort = name)
    }
  >
    <option value={null}>Best-fitting cohort</option>
    {#each cohorts as cohort (cohort)}<option value={cohort}>{cohort}</option>{/each}
  </select>
{/if}
