<!-- @component The next turn, large, and behind it the whole leg, so that the screen can go off. -->
<script lang="ts">
  import { t } from "../locales";
  import type { View } from "../model/types";
  import { length } from "../ui/format";
  import HeightProfile from "../ui/HeightProfile.svelte";
  import CueIcon from "./CueIcon.svelte";
  import { cuesAhead, cuesOf, cueText, legProfile, wayWords } from "./cues";

  const { view, along }: { view: View; along: number } = $props();
  const cues = $derived(cuesAhead(cuesOf(view), along));
  const profile = $derived(legProfile(view));
  const next = $derived(cues[0]);
  /** The list scrolls, and a warning must not wait below its fold. */
  const hazard = $derived(cues.slice(1).find((cue) => cue.kind === "federal-road"));
</script>

{#if next}
  <section aria-label={t("ride.leg")}>
    <div class="next">
      <CueIcon cue={next} size={64} />
      <div class="grow">
        <p class="distance figures">{next.at - along < 15 ? t("cue.here") : length(next.at - along)}</p>
        <p class="words">{[cueText(next), ...wayWords(next)].join(" · ")}</p>
      </div>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
    <ol class="plain" tabindex="0" aria-label={t("ride.then")}>
      {#each cues.slice(1) as cue, index (index)}
        <li class={cue.kind} title={cueText(cue)}>
          {const metres = $derived(cue.at - (cues[index]?.at ?? 0))}
          <span class="figures">{metres < 1 ? t("ride.then") : length(metres)}</span>
          <CueIcon {cue} size={24} />
          <span class={{ "visually-hidden": cue.kind === "turn" }}>{cueText(cue)}</span>
          {#if wayWords(cue).length}
            <small>{wayWords(cue).join(", ")}</small>
          {/if}
        </li>
      {/each}
    </ol>
    {#if profile.length}
      <div class="profile"><HeightProfile {profile} climb={view.climb?.leg ?? 0} {along} /></div>
    {/if}
    {#if hazard}
      <p class="federal-road hazard">{t("cue.after", { what: cueText(hazard), length: length(hazard.at - along) })}</p>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    min-height: 0;
  }

  .next {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 8px 14px;
    background: var(--ink);
    color: var(--paper);
    zoom: var(--cue-size, 1);
  }

  .distance {
    font-size: 2.2rem;
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.03em;
  }

  .words {
    overflow-wrap: anywhere;
    font-size: 1.15rem;
    font-weight: 650;
    line-height: 1.15;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 4px;
    max-height: var(--leg-height, none);
    padding: 6px 8px;
    overflow-y: auto;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 3px 8px;
    border-radius: 8px;
    background: var(--sunken);
    font-weight: 700;
  }

  li > .figures {
    white-space: nowrap;
  }

  small {
    font-weight: 560;
    line-height: 1.1;
  }

  .profile {
    --profile-height: 34px;
    padding: 2px 8px;
  }

  .hazard {
    padding: 2px 8px;
    font-size: 0.875rem;
    font-weight: 700;
  }

  .federal-road {
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
