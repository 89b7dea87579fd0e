<!-- @component Buttons in a sheet's corner: to zoom without a wheel or two fingers, and to see the whole track. -->
<script lang="ts">
  import Expand from "@lucide/svelte/icons/expand";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { MediaQuery } from "svelte/reactivity";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { t } from "../locales";

  interface Props {
    onzoom(factor: number): void;
    onwhole(): void;
    /** Where seeing the whole track is a mode, whether it is on. */
    whole?: boolean;
  }

  const { onzoom, onwhole, whole }: Props = $props();
  const STEP = 1.4;
  const touch = new MediaQuery("pointer: coarse");
</script>

<div>
  {#if !touch.current}
    <IconButton icon={Minus} data-repeats size={18} label={t("view.out")} onclick={() => onzoom(1 / STEP)} />
    <IconButton icon={Plus} data-repeats size={18} label={t("view.in")} onclick={() => onzoom(STEP)} />
  {/if}
  <IconButton icon={Expand} size={18} label={t("view.whole")} aria-pressed={whole} onclick={onwhole} />
</div>

<style>
  div {
    position: absolute;
    top: 8px;
    right: calc(8px + var(--corner-taken, 0px));
    display: flex;
    gap: 4px;
  }
</style>
