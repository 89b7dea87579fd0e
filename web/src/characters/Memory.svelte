<!-- @component What each character remembers of this device's player, and the means to erase it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Schemas } from "../lib/api/schemas";
  import { hasServer } from "../lib/api/site.svelte";
  import { type Backend, local } from "../lib/backend";
  import Confirm from "../lib/ui/Confirm.svelte";
  import { attempt } from "../lib/ui/toasts.svelte";
  import { type Character, nameOf } from "./cast";
  import Face from "./Face.svelte";
  import { t } from "./locales";
  import type { Mood } from "./talk";

  type Recollection = Schemas["Recollection"];

  const PATH = "players/me/memory";
  const MOODS: Partial<Record<Recollection["opinion"], Mood>> = {
    loyal: "glad",
    traitor: "annoyed",
    fierce: "worried",
    winner: "sly",
  };

  /** The server and this device each remember their own games. */
  const { backend }: { backend: Backend } = $props();
  let memories = $state.raw<Recollection[] | null>(null);
  let erasing = $state<Character | "all" | null>(null);

  async function load() {
    memories = await backend.requestAsPlayer<Recollection[]>("GET", PATH);
  }

  async function erase() {
    await backend.request("DELETE", erasing === "all" ? PATH : `${PATH}/${erasing}`);
    await load();
  }

  onMount(() => void attempt(load));
</script>

<section class="card stack">
  <h2>{t(backend === local && hasServer ? "memory.title.here" : "memory.title")}</h2>
  <p class="muted small">{t(memories?.length === 0 ? "memory.none" : "memory.about")}</p>
  {#if memories?.length}
    <ul class="plain stack">
      {#each memories as { character, opinion, ...counts } (character)}
        {const name = $derived(nameOf(character))}
        <li>
          <Face {character} mood={MOODS[opinion]} />
          <div>
            <h3>{t(`opinion.${opinion}`, { name })}</h3>
            <p class="muted small">
              {t("memory.games", { count: counts.games, wins: counts.wins })}
              {t("memory.moves", counts)}
              {t("memory.word", counts)}
            </p>
          </div>
          <button
            type="button"
            class="button quiet danger"
            aria-label="{t("memory.erase")}: {name}"
            onclick={() => (erasing = character)}
          >
            {t("memory.erase")}
          </button>
        </li>
      {/each}
    </ul>
    <button type="button" class="button danger" onclick={() => (erasing = "all")}>{t("memory.eraseAll")}</button>
  {/if}
</section>

{#if erasing}
  <Confirm
    title={t(erasing === "all" ? "memory.eraseAll" : "memory.erase")}
    text={erasing === "all" ? t("memory.confirmAll") : t("memory.confirm", { name: nameOf(erasing) })}
    onconfirm={erase}
    onclose={() => (erasing = null)}
  />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 56px 1fr auto;
    align-items: center;
    gap: 12px;
  }

  li button {
    padding-inline: 8px;
  }
</style>
