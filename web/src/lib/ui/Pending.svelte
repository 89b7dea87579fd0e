<!-- @component Stands in for what has not been loaded: a spinner, or the `error` that ended the wait. -->
<script lang="ts">
  import Failure from "./Failure.svelte";
  import Spinner from "./Spinner.svelte";

  const { error }: { error: unknown } = $props();
</script>

{#if error}
  <div><Failure {error} /></div>
{:else}
  <Spinner />
{/if}
