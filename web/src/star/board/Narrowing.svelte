<!-- @component Narrows a piece's targets to its captures, its checks or its safe moves, and counts each. -->
<script lang="ts">
  import { NARROWINGS, type Selection } from "../display/selection.svelte";
  import { t } from "../locales/explaining";

  const { selection }: { selection: Selection } = $props();
</script>

<fieldset aria-label={t("narrow")} data-repeats>
  {#each NARROWINGS as narrowing (narrowing)}
    {const count = $derived(selection.knows(narrowing) ? selection.narrowed(narrowing).length : null)}
    <button
      type="button"
      class="button quiet"
      aria-pressed={selection.narrowing === narrowing}
      disabled={!count}
      onclick={() => selection.narrow(narrowing)}
    >
      <b class="figures">{count ?? "·"}</b>
      <span>{t(`narrow.${narrowing}`)}</span>
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 1px;
    min-width: auto;
    margin: 0;
    padding: 0;
    border: 0;
  }

  button {
    flex-direction: column;
    gap: 0;
    min-width: clamp(40px, 13cqw, 60px);
    min-height: calc(var(--target) - 6px);
    padding: 0 3px;
    line-height: 1.1;
  }

  b {
    font-size: 0.88rem;
  }

  span {
    font-size: 0.66rem;
  }
</style>
