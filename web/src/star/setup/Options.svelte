<script lang="ts">
  import { untrack } from "svelte";
  import { t as common } from "../../lib/locales";
  import Switch from "../../lib/ui/Switch.svelte";
  import { toast } from "../../lib/ui/toasts.svelte";
  import type { Setup } from "../../table/board-ui";
  import { plannedColours } from "../../table/setup/seat-colours";
  import { headingOf, rulesOf } from "../model/line";
  import { seatColours, seatTips } from "../model/seating";
  import type { Options } from "../model/types";
  import Length from "./Length.svelte";
  import { t } from "./locales";
  import { applyPreset, presetOf } from "./presets";
  import RuleSwitches from "./RuleSwitches.svelte";
  import Seating from "./Seating.svelte";
  import { ruleTexts } from "./words";

  let { setup = $bindable() }: { setup: Setup<Options> } = $props();
  const players = $derived(setup.seats.length);
  const rules = $derived(rulesOf(setup.options));
  const tips = $derived(seatTips(players, rules));
  const colours = $derived(plannedColours(setup.seats, seatColours(players, rules)));
  const given = $derived(setup.options.position ? headingOf(setup.options.position) : null);
  /** The seats' colours by their tips, as `s1`, `s2` and so on. */
  const byTip = $derived(
    Object.fromEntries(colours.map((colour, seat) => [`s${tips[seat]}`, common(`colour.${colour}`)])),
  );

  /** On a phone the warning lies far below the buttons that change the number of seats. */
  function pointOutIfUnseen(warning: HTMLElement) {
    if (warning.getBoundingClientRect().bottom > innerHeight) untrack(() => toast(t("uneven", { players })));
  }
</script>

<div class="stack">
  <div class="stage row nowrap">
    <Seating plans={setup.seats} {colours} {tips} />
    <div class="stack">
      <h2>{t("armies", { count: players })}</h2>
      <p class="small">{t(`seating.${players as 2 | 3 | 4 | 5 | 6 | 7 | 8}`)}</p>
      <a class="small" href="#/star/learn">{t("learn.invite")}</a>
    </div>
  </div>
  {#if players === 5 || players === 7}
    <p class="notice warning small" role="status" {@attach pointOutIfUnseen}>⚠ {t(`uneven.${players}`, byTip)}</p>
  {/if}

  {#if given}
    <div class="notice row">
      <p class="grow">{t("given", { players: given.players || "?" })}</p>
      <button
        type="button"
        class="button"
        onclick={() => (setup.options = { ...setup.options, rules: given.rules, position: undefined })}
      >
        {t("given.drop")}
      </button>
    </div>
  {:else}
    <div class="presets">
      {#each ["original", "family"] as const as preset (preset)}
        <button
          type="button"
          class="button"
          aria-pressed={presetOf(setup) === preset}
          onclick={() => applyPreset(setup, preset)}
        >
          {t(`preset.${preset}`)}
          <span class="small">{t(`preset.${preset}.about`)}</span>
        </button>
      {/each}
    </div>
  {/if}

  <Length bind:setup />

  <details>
    <summary>
      {t("variants")}
      <span class="muted small">{ruleTexts(rules, players).join(" · ")}</span>
    </summary>
    <div class="stack">
      {#if !given}
        <RuleSwitches rules={setup.options.rules ?? []} {players} onchange={(rules) => (setup.options.rules = rules)} />
      {/if}
      <Switch
        label={t("switch.hints")}
        hint={t("about.hints")}
        checked={setup.options.hints ?? false}
        onchange={(on) => (setup.options.hints = on)}
      />
    </div>
  </details>
</div>

<style>
  .stage {
    --gap: 8px;
    gap: 12px;
    margin: -16px -16px 4px;
    padding: 14px 16px 14px 10px;
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
    background: radial-gradient(circle at 24% 50%, var(--star-glow), var(--star-backdrop) 60%);
  }

  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 8px;

    & .button {
      flex-direction: column;
      align-items: start;
      justify-content: start;
      gap: 2px;
      padding: 10px 12px;
      text-align: start;
    }
  }

  span {
    font-weight: 400;
  }

  summary span {
    margin-left: 6px;
  }
</style>
