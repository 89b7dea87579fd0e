<!-- @component Keeps the set-up out of the download of somebody who only joins a table. -->
<script lang="ts">
  import Failure from "../../lib/ui/Failure.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import type { Setup } from "../../table/board-ui";
  import type { Options } from "../model/types";

  let { setup = $bindable() }: { setup: Setup<Options> } = $props();
</script>

{#await import("./RaceOptions.svelte")}
  <Spinner />
{:then { default: RaceOptions }}
  <RaceOptions bind:setup />
{:catch error}
  <Failure {error} />
{/await}
