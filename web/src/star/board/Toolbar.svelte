<!-- @component The ways of looking at the board. -->
<script lang="ts">
  import Box from "@lucide/svelte/icons/box";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Eye from "@lucide/svelte/icons/eye";
  import EyeClosed from "@lucide/svelte/icons/eye-closed";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Focus from "@lucide/svelte/icons/focus";
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import Palette from "@lucide/svelte/icons/palette";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import type { Component } from "svelte";
  import { t as common } from "../../lib/locales";
  import Switch from "../../lib/ui/Switch.svelte";
  import { preferences, type Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { TIPS } from "../model/geometry";
  import type { Army, Rule } from "../model/types";
  import Marble from "./Marble.svelte";
  import Preferences from "./Preferences.svelte";

  const NEXT = { shown: "faded", faded: "hidden", hidden: "shown" } as const;
  const EYES = { shown: Eye, faded: EyeClosed, hidden: EyeOff };

  interface Props {
    viewpoint: Viewpoint;
    armies: Army[];
    tips: number[];
    rules: Rule[];
    /** The tip of "My army". */
    own: number;
    /** Whether threats are shown; null where they cannot be. */
    threats: boolean | null;
    /** Whether the star and the layers fit side by side. */
    roomy: boolean;
    /** The open menu. */
    menu: "colours" | "region" | "more" | null;
    onthreats(): void;
  }

  let { viewpoint, armies, tips, rules, own, threats, roomy, menu = $bindable(), onthreats }: Props = $props();
  const inOwnTip = $derived(viewpoint.camera.tip === own && viewpoint.layout !== "layers");
  const someArmyDimmed = $derived(Object.values(viewpoint.presence).some((presence) => presence !== "shown"));

  function toggleMenu(name: typeof menu) {
    menu = menu === name ? null : name;
  }

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key === "Escape") menu = null;
  }

  function toggleOwnTip() {
    const tip = inOwnTip ? null : own;
    if (viewpoint.layout === "layers") viewpoint.choose("star");
    viewpoint.region = null;
    viewpoint.lookAt(tip);
  }

  function toggleLayers() {
    viewpoint.choose(viewpoint.layout !== "star" ? "star" : roomy ? "both" : "layers");
  }

  function toggleFocus() {
    preferences.focus.value = !preferences.focus.value;
    viewpoint.lift(null);
  }
</script>

{#snippet tool(Icon: Component<{ size: number }>, text: string, on: boolean, onclick: () => void, expanded?: boolean)}
  <button
    type="button"
    class={["button quiet tool", { on }]}
    aria-pressed={expanded === undefined ? on : undefined}
    aria-expanded={expanded}
    {onclick}
  >
    <Icon size={19} /><span>{text}</span>
  </button>
{/snippet}

<svelte:window onkeydown={closeOnEscape} />

<div class="tools">
  {#if viewpoint.webgl}
    {@render tool(Crosshair, t("tool.army"), inOwnTip, toggleOwnTip)}
  {/if}
  {@render tool(Focus, t("tool.focus"), preferences.focus.value, toggleFocus)}
  {@render tool(Palette, t("tool.colours"), someArmyDimmed, () => toggleMenu("colours"), menu === "colours")}
  {@render tool(Box, t("tool.region"), viewpoint.region !== null, () => toggleMenu("region"), menu === "region")}
  {#if threats !== null}
    {@render tool(ShieldAlert, t("tool.threats"), threats, onthreats)}
  {/if}
  {#if viewpoint.webgl}
    {@render tool(LayoutGrid, t("tool.layers"), viewpoint.layout !== "star", toggleLayers)}
  {/if}
  {@render tool(Ellipsis, t("tool.more"), false, () => toggleMenu("more"), menu === "more")}

  {#if menu === "colours"}
    <div class="menu card stack">
      <div class="choices" data-repeats>
        {#each armies as { colour }, seat (seat)}
          {const presence = $derived(viewpoint.presence[seat] ?? "shown")}
          {const Icon = $derived(EYES[presence])}
          <button
            type="button"
            class="button"
            aria-label="{common(`colour.${colour}`)}: {t(`presence.${presence}`)}"
            onclick={() => (viewpoint.presence[seat] = NEXT[presence])}
          >
            <Marble kind="K" {colour} size={24} opacity={presence === "shown" ? 1 : 0.35} /><Icon size={17} />
          </button>
        {/each}
      </div>
      <p class="muted small">{t("colours.hint")}</p>
      <Switch label={t("symbols")} bind:checked={preferences.symbols.value} />
    </div>
  {:else if menu === "region"}
    <div class="menu card choices">
      {#each TIPS as tip (tip)}
        {const army = $derived(armies[tips.indexOf(tip)])}
        <button
          type="button"
          class="button"
          aria-pressed={viewpoint.region === tip}
          onclick={() => {
            viewpoint.lift(viewpoint.region === tip ? null : tip);
            menu = null;
          }}
        >
          {#if army}
            <Marble kind="K" colour={army.colour} size={20} />
          {/if}
          S{tip}
        </button>
      {/each}
    </div>
  {/if}
</div>
{#if menu === "more"}
  <Preferences {viewpoint} {rules} onclose={() => (menu = null)} />
{/if}

<style>
  .tools {
    position: relative;
    z-index: 2;
    display: flex;
    grid-area: tools;
    justify-content: center;
    gap: 1px;
  }

  .tool {
    flex: none;
    flex-direction: column;
    gap: 1px;
    min-width: 44px;
    padding: 3px clamp(1px, 6cqw - 21px, 14px);
    color: var(--muted);
    font-size: clamp(0.62rem, 3cqw, 0.72rem);
    white-space: nowrap;

    &.on,
    &[aria-expanded="true"] {
      border-color: transparent;
      background: var(--accent-soft);
      color: var(--accent);
    }
  }

  .menu {
    position: absolute;
    top: 100%;
    width: min(340px, 100cqw - 12px);
    padding: 10px 12px;
    box-shadow: var(--shadow);
    --gap: 4px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;

    & .button {
      gap: 5px;
      padding: 0;
    }
  }

  /* No room for the words, which screen readers still get. */
  @container board (width < 350px) or (height < 270px) {
    .tool {
      min-width: 40px;
      min-height: 36px;

      & span {
        position: absolute;
        opacity: 0;
        font-size: 0;
      }
    }
  }

  @container board (aspect-ratio > 1.25) and (width >= 480px) and (270px <= height < 480px) {
    .tools {
      flex-direction: column;
    }

    .tool {
      min-height: 0;
      padding-inline: 4px;
    }

    .menu {
      top: 6px;
      left: 100%;
    }
  }
</style>
