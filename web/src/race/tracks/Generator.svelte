<!-- @component Makes a track from a paper, a size, a difficulty and a number. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { Resource } from "../../lib/resource.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales/pages";
  import { DIFFICULTIES, type Recipe, SIZES } from "../model/generated";
  import { generate } from "../model/services";
  import Thumbnail from "../paper/Thumbnail.svelte";
  import { recipeQuery } from "./address";
  import PaperChoice from "./PaperChoice.svelte";

  const anySeed = () => 1 + Math.floor(Math.random() * 9999);

  const recipe = $state<Recipe>({ seed: anySeed(), size: "medium", difficulty: "medium" });
  const made = new Resource((signal) => generate({ ...recipe }, signal), { keep: true });
</script>

<div class="picture paper-frame" aria-busy={made.pending}>
  {#if made.value}
    <Thumbnail track={made.value} />
  {:else if made.error}
    <p class="notice warning" role="alert">{errorText(made.error)}</p>
  {:else}
    <Spinner />
  {/if}
</div>
<PaperChoice value={recipe.paper} onchange={(paper) => (recipe.paper = paper)} />
<div class="field">
  <span>{t("generator.size")}</span>
  <Segmented
    label={t("generator.size")}
    options={SIZES.map((value) => ({ value, label: t(`size.${value}`) }))}
    bind:value={recipe.size}
  />
</div>
<div class="field">
  <span>{t("generator.difficulty")}</span>
  <Segmented
    label={t("generator.difficulty")}
    options={DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
    bind:value={recipe.difficulty}
  />
</div>
<div class="row seed">
  <label class="field grow">
    <span>{t("generator.seed")}</span>
    <input
      class="input"
      type="number"
      min="0"
      value={recipe.seed}
      onchange={(event) => (recipe.seed = Math.round(event.currentTarget.valueAsNumber) || 0)}
    >
  </label>
  <button type="button" class="button" onclick={() => (recipe.seed = anySeed())}>
    <Dices size={18} />{t("generator.another")}
  </button>
</div>
<a class="button primary" href="#/race/track?{recipeQuery(recipe)}">{t("generator.take")}</a>

<style>
  .picture {
    aspect-ratio: 16 / 10;

    /* The last track fades, but not the spinner's text, which would lose its contrast. */
    &[aria-busy="true"] > :global(:not([role="status"])) {
      opacity: 0.6;
    }
  }

  .seed {
    align-items: end;
  }
</style>
