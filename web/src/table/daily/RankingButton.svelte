<!-- @component On the page of a task of the day: opens its rankings in the person's clubs, if they are in any. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { serverAnswers } from "../../lib/api/site.svelte";
  import { t as common } from "../../lib/locales";
  import { Resource } from "../../lib/resource.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import type { DailyEntry } from "../games";
  import { t } from "./locales";
  import Ranking from "./Ranking.svelte";
  import { rankingsOf } from "./rankings";
  import { myClubs } from "./results";

  const { game, daily, day }: { game: string; daily: DailyEntry; day: string } = $props();
  const clubs = new Resource(() => (serverAnswers() ? myClubs() : null));
  let open = $state(false);

  const rankings = new Resource((signal) => {
    if (!open || !clubs.value) return null;
    return Promise.all(clubs.value.map(async (club) => ({ club, of: await rankingsOf(club.id, day, signal) })));
  });
</script>

{#if clubs.value?.length}
  <IconButton icon={Trophy} label={t("ranking")} quiet tooltip onclick={() => (open = true)} />
{/if}
{#if open}
  <Dialog title={t("ranking")} onclose={() => (open = false)}>
    <p class="muted small">{daily.rule()}</p>
    {#each rankings.value ?? [] as { club, of } (club.id)}
      <h3>{club.name}</h3>
      <Ranking {daily} ranks={of[game] ?? []} />
    {:else}
      {#if rankings.error || !serverAnswers()}
        <p class="notice warning small" role="alert">{errorText(rankings.error ?? common("error.unreachable"))}</p>
      {:else}
        <Spinner />
      {/if}
    {/each}
  </Dialog>
{/if}

<style>
  h3 {
    overflow-wrap: anywhere;
  }
</style>
