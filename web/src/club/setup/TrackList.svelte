<!-- @component The tracks of an event: those that were kept, and last the one that is being chosen. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import type { BoardUi, Json } from "../../table/board-ui";
  import { t } from "../model/locales";

  const MOST = 10;

  let {
    ui,
    seats,
    current,
    earlier = $bindable(),
  }: { ui: BoardUi; seats: number; current: Json; earlier: Json[] } = $props();
  const summary = (options: Json) => ui.rules(options, seats)[0];

  function remove(index: number) {
    const before = earlier;
    earlier = earlier.toSpliced(index, 1);
    offerUndo(t("tracks.removed"), () => (earlier = before));
  }
</script>

<section class="card stack" aria-label={t("tracks")}>
  <h2>{t("tracks")}</h2>
  <ol>
    {#each earlier as options, index (index)}
      <li>
        <div class="row nowrap">
          <span class="grow">{summary(options)}</span>
          <IconButton
            icon={X}
            size={18}
            quiet
            label={t("tracks.remove", { number: index + 1 })}
            onclick={() => remove(index)}
          />
        </div>
      </li>
    {/each}
    <li>{summary(current)} <span class="muted small">({t("tracks.current")})</span></li>
  </ol>
  <button
    type="button"
    class="button"
    disabled={earlier.length + 1 >= MOST}
    onclick={() => (earlier = [...earlier, $state.snapshot(current)])}
  >
    {t("tracks.add")}
  </button>
  {#if seats > 1}
    <p class="muted small">{t("tracks.hint")}</p>
  {/if}
</section>

<style>
  ol {
    padding-left: 1.5em;
    overflow-wrap: anywhere;
  }
</style>
