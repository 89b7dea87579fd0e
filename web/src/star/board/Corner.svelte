<!-- @component The buttons in the board's corner: pointing, back to the whole star, and larger layers. -->
<script lang="ts">
  import Pointer from "@lucide/svelte/icons/pointer";
  import Scan from "@lucide/svelte/icons/scan";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import type { Cell } from "../model/types";

  const { viewpoint, cursor, onpoint }: { viewpoint: Viewpoint; cursor: Cell | null; onpoint?(cell: Cell): void } =
    $props();
</script>

<div>
  {#if onpoint && cursor}
    <IconButton icon={Pointer} label={t("tool.point")} tooltip onclick={() => onpoint(cursor)} />
  {/if}
  {#if viewpoint.region !== null ||
    (viewpoint.layout !== "layers" && (viewpoint.turned || viewpoint.camera.tip !== null))}
    <IconButton icon={Scan} label={t("tool.whole")} tooltip onclick={() => viewpoint.lift(null)} />
  {/if}
  {#if viewpoint.layout !== "star"}
    <IconButton
      icon={ZoomIn}
      label={t("tool.enlarge")}
      tooltip
      aria-pressed={viewpoint.enlarged}
      onclick={() => (viewpoint.enlarged = !viewpoint.enlarged)}
    />
  {/if}
</div>

<style>
  div {
    z-index: 1;
    display: flex;
    grid-area: views;
    place-self: end;
    gap: 6px;
    padding: 3px 8px;

    @container board (aspect-ratio > 1) {
      flex-direction: column;
    }
  }
</style>
