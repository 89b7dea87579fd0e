<!-- @component The buttons in the board's corner: pointing, back to the whole star, and larger layers. -->
<script lang="ts">
  import Pointer from "@lucide/svelte/icons/pointer";
  import Scan from "@lucide/svelte/icons/scan";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import type { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import type { Cell } from "../model/types";

  const { viewpoint, cursor, onpoint }: { viewpoint: Viewpoint; cursor: Cell | null; onpoint?(cell: Cell): void } =
    $props();
</script>

<div>
  {#if onpoint && cursor}
    <button
      type="button"
      class="button icon"
      aria-label={t("tool.point")}
      title={t("tool.point")}
      onclick={() => onpoint(cursor)}
    >
      <Pointer size={20} />
    </button>
  {/if}
  {#if viewpoint.region !== null ||
    (viewpoint.layout !== "layers" && (viewpoint.turned || viewpoint.camera.tip !== null))}
    <button
      type="button"
      class="button icon"
      aria-label={t("tool.whole")}
      title={t("tool.whole")}
      onclick={() => viewpoint.lift(null)}
    >
      <Scan size={20} />
    </button>
  {/if}
  {#if viewpoint.layout !== "star"}
    <button
      type="button"
      class="button icon"
      aria-label={t("tool.enlarge")}
      title={t("tool.enlarge")}
      aria-pressed={viewpoint.enlarged}
      onclick={() => viewpoint.toggleEnlarged()}
    >
      <ZoomIn size={20} />
    </button>
  {/if}
</div>

<style>
  div {
    z-index: 1;
    display: flex;
    grid-area: views;
    place-self: end;
    gap: 6px;
    padding: 6px 10px;
  }
</style>
