<script lang="ts">
  import { untrack } from "svelte";
  import { isUnreachable } from "../../lib/api/http";
  import { serverAnswers } from "../../lib/api/site.svelte";
  import { canPlayHere } from "../../lib/backend";
  import { language } from "../../lib/i18n";
  import { t } from "../../lib/locales";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { openSaved } from "../../table/create";
  import type { Games } from "../../table/games";
  import { asLastSeen, byUrgency, type Listed, onDevice, onServer } from "./listing";

  const REFRESH_MS = 30_000;
  const FEW = 20;
  const ALL = 5000;

  const { games }: { games: Games } = $props();
  let local = $state.raw<Listed[]>([]);
  let remote = $state.raw<Listed[]>([]);
  let failure = $state.raw<unknown>(null);
  let wanted = $state(FEW);
  let refreshing = false;
  const listed = $derived([...local, ...remote].sort(byUrgency));
  const finished = $derived(listed.filter((game) => game.finished));
  const urgent = $derived(listed.filter((game) => game.urgent));

  async function refresh() {
    if (document.hidden) return;
    onDevice(games).then((found) => (local = found));
    refreshing = true;
    try {
      remote = await onServer(games, wanted);
      failure = null;
    } catch (error) {
      failure = error;
      if (isUnreachable(error) && canPlayHere()) remote = await asLastSeen(games).catch(() => remote);
    }
    refreshing = false;
  }

  function when(seconds: number): string {
    const date = new Date(seconds * 1000);
    const today = date.toDateString() === new Date().toDateString();
    return date.toLocaleString(language.value, today ? { timeStyle: "short" } : { dateStyle: "medium" });
  }

  $effect(() => {
    if (language.value) refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (serverAnswers()) untrack(() => failure && !refreshing && refresh());
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#snippet list(games: Listed[])}
  <ul class="plain">
    {#each games as game (game.path)}
      <li>
        <a class="card" href="#{game.path}">
          <b class="ellipsis">{game.title}</b>
          <span class={["small", game.urgent ? "urgent chip" : "muted"]}>{game.status}</span>
          <span class="muted small">{game.detail}</span>
          <span class="muted small ellipsis">{when(game.updated)}</span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="stack" aria-label={t("mine")}>
  <div class="row">
    <h2 class="grow">{t("mine")}</h2>
    <span class="small"><FileButton label={t("mine.load")} onfile={openSaved} /></span>
  </div>
  {#if isUnreachable(failure) && canPlayHere()}
    {#if remote.length}
      <p class="muted small">{t("mine.seen")}</p>
    {/if}
  {:else if failure}
    <p class="notice warning">{errorText(failure)}</p>
  {:else if !listed.length}
    <p class="muted">{t("mine.none")}</p>
  {/if}
  {@render list(listed.filter((game) => !game.finished))}
  {#if finished.length}
    <details>
      <summary>{t("mine.finished", { count: finished.length })}</summary>
      {@render list(finished)}
      {#if wanted === FEW && finished.length >= FEW}
        <button type="button" class="button quiet" onclick={() => (wanted = ALL)}>{t("mine.more")}</button>
      {/if}
    </details>
  {/if}
</section>
{#if urgent[0]}
  <a class="button primary next" href="#{urgent[0].path}">{t("mine.next", { count: urgent.length })}</a>
{/if}

<style>
  section {
    margin-top: 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 8px 16px;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(55%);
    align-items: baseline;
    gap: 2px 8px;
    padding: 10px 14px;
    color: inherit;
    text-decoration: none;

    & > * {
      max-width: 100%;
    }

    & > :nth-child(even) {
      justify-self: end;
    }

    &:hover {
      border-color: var(--accent);
    }
  }

  /* On a phone the list is below the fold. */
  .next {
    position: fixed;
    bottom: calc(12px + env(safe-area-inset-bottom));
    align-self: center;
    border-radius: 22px;
    box-shadow: 0 0 0 3px var(--page);

    @media (width >= 760px) {
      display: none;
    }
  }

  .urgent {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
