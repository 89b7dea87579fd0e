<!-- @component What a time trial is run on, and by which rules. They never change, so they are fetched once. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { Resource } from "../../lib/resource.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { type Games, loadBoard } from "../games";
  import type { Trial } from "../types";
  import Preview from "./Preview.svelte";
  import Rules from "./Rules.svelte";

  const { games, route }: { games: Games; route: string } = $props();

  const course = new Resource(async (signal) => {
    const { game, options } = await request<Trial>("GET", route, undefined, signal);
    return { options, ui: await loadBoard(games, game) };
  });
</script>

<section class="card stack">
  {#if course.value}
    {const { ui, options } = $derived(course.value)}
    <Preview {ui} {options} />
    <Rules {ui} offer={{ options }} />
  {:else}
    <Pending error={course.error} />
  {/if}
</section>
