<!-- @component The track, the presets, and behind them every variant. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import type { Setup } from "../../table/board-ui";
  import GhostChoice from "../drive/GhostChoice.svelte";
  import { t, tOn } from "../locales";
  import { PRESETS, type Preset } from "../model/generated";
  import { catalogue } from "../model/services";
  import { paperOf } from "../model/track";
  import type { Options, Rules } from "../model/types";
  import RuleField from "./RuleField.svelte";
  import { fitted, GROUPS } from "./rules";
  import TrackPicker from "./TrackPicker.svelte";

  const { setup = $bindable() }: { setup: Setup<Options> } = $props();
  const name = $props.id();
  const known = new Resource(catalogue);
  const options = $derived(setup.options);
  const groups = Object.entries(GROUPS) as [keyof typeof GROUPS, readonly (keyof Rules)[]][];

  function change(changes: Partial<Options>) {
    setup.options = fitted({ ...options, ...changes });
  }

  /** A preset leaves the length of the race alone. */
  function withPreset(preset: Preset): Options {
    return fitted({ ...options, ...known.value?.presets[preset], laps: options.laps });
  }

  function isInForce(preset: Preset): boolean {
    const wanted = withPreset(preset);
    return !!known.value && groups.every(([, rules]) => rules.every((rule) => wanted[rule] === options[rule]));
  }

  const current = $derived(PRESETS.find(isInForce));
</script>

<div class="stack">
  <div class="row heading">
    <h3>{t("track")}</h3>
    <a class="small" href="#/race/tracks">{t("setup.more-tracks")}</a>
  </div>
  <TrackPicker track={options.track} onchange={(track) => change({ track })} />
  {#if setup.seats.length === 1 && setup.seats[0]?.kind === "local"}
    <GhostChoice {options} helpAllowed />
  {/if}
  <div class="presets" role="radiogroup" aria-label={t("setup.presets")}>
    {#each PRESETS as preset (preset)}
      <label class="button custom-input">
        <input
          type="radio"
          class="visually-hidden"
          {name}
          checked={preset === current}
          onchange={() => change(withPreset(preset))}
        >
        {t(`preset.${preset}`)}
      </label>
    {/each}
  </div>
  <p class="small muted">{tOn(paperOf(options.track), `preset.${current ?? "own"}.hint`)}</p>
  <details>
    <summary>{t("setup.all-rules")}</summary>
    {#each groups as [group, rules] (group)}
      <section class="stack" aria-label={t(`group.${group}`)}>
        <h3>{t(`group.${group}`)}</h3>
        {#each rules as rule (rule)}
          <RuleField name={rule} {options} onchange={(value) => change({ [rule]: value })} />
        {/each}
      </section>
    {/each}
  </details>
</div>

<style>
  .heading {
    justify-content: space-between;
  }

  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(98px, 30%), 1fr));
    gap: 6px;

    & label {
      padding-inline: 4px;
      font-size: 0.925rem;
      line-height: 1.15;
      text-align: center;
    }
  }

  section {
    padding-block: 16px;
    border-top: 1px solid var(--line);
  }
</style>
