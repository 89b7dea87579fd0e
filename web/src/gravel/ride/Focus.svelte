<!-- @component The middle of the riding screen: the junction, the leg ahead, or what pocket mode asks. -->
<script lang="ts">
  import { placeTitle, t } from "../locales";
  import type { View } from "../model/types";
  import { facesNorth } from "./cues";
  import Junction from "./Junction.svelte";
  import LegAhead from "./LegAhead.svelte";

  const { view, along }: { view: View; along: number } = $props();

  /** Pocket mode knows only how many options there are. */
  const pocketArms = $derived(
    view.faces.map((faces, option, all) => ({
      degrees: (option - (all.length - 1) / 2) * Math.min(90, 240 / all.length),
      role: "option" as const,
      faces,
      chosen: view.phase !== "direction" && option === view.choice,
    })),
  );
</script>

{#if view.leg.length}
  <LegAhead {view} {along} />
{:else if view.goal}
  <p class="prompt">{t("notice.break", { place: placeTitle(view.goal) })}<small>{t("places.after")}</small></p>
{:else if view.phase === "draw"}
  <p class="prompt">{t("draw.prompt")}</p>
{:else if view.junction}
  <Junction arms={view.junction.arms} facingNorth={facesNorth(view.junction)} />
{:else if view.due}
  <Junction arms={pocketArms} />
{:else if view.phase === "riding"}
  <p class="prompt"><strong class="figures">{view.to_go}</strong>{t("pocket.riding", { count: view.to_go })}</p>
{:else}
  <p class="prompt">
    {t(view.cutoff ? "pocket.home" : view.to_go ? "pocket.options.returned" : "pocket.options")}
    {#if !view.cutoff}
      <small>{t("pocket.options.hint")}</small>
    {/if}
  </p>
{/if}

<style>
  .prompt {
    align-self: center;
    padding: 8px 16px;
    font-size: clamp(1.05rem, 2.8dvh, 1.4rem);
    font-weight: 750;
    line-height: 1.2;
    text-align: center;

    & strong {
      display: block;
      font-size: min(8rem, 14dvh);
      line-height: 1;
    }

    & small {
      display: block;
      margin-top: 8px;
      font-size: 1rem;
      font-weight: 560;
    }
  }
</style>
