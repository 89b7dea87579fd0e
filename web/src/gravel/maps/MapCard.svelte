<script lang="ts">
  import Mountain from "@lucide/svelte/icons/mountain";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import { formatNumber } from "../../lib/i18n";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import { date, megabytes } from "../ui/format";
  import type { AddedMap } from "./served";

  interface Props {
    map: AddedMap;
    editable: boolean;
    /** Without a file, the server fetches the map anew. */
    onupdate(file?: File): unknown;
    /** Without a file, the server fetches the heights. */
    onelevation(tile?: File): unknown;
    onremove(): void;
  }

  const { map, editable, onupdate, onelevation, onremove }: Props = $props();
  const origin = $derived("file" in map.source ? map.source.file : map.source.regions.join(", "));
</script>

<section class="card stack" aria-label={map.name}>
  <h2>{map.name}</h2>
  <p class="muted small">
    {t("maps.size", { km: formatNumber(map.km), junctions: formatNumber(map.junctions) })} · {megabytes(map.bytes)}<br>
    {origin} · {date(map.added)} · {t(map.elevation ? "heights.has" : "heights.none")}
  </p>
  <div class="row">
    <a class="button" href="#/gravel/plan?{new URLSearchParams({ map: map.name })}">{entry("link.plan")}</a>
    {#if editable}
      {#if "file" in map.source}
        <FileButton label={t("maps.update")} onfile={onupdate} />
      {:else}
        <button type="button" class="button" onclick={() => onupdate()}>
          <RefreshCw size={18} />{t("maps.update")}
        </button>
      {/if}
      <button type="button" class="button quiet icon danger" aria-label={t("maps.remove")} onclick={onremove}>
        <Trash2 size={18} />
      </button>
    {/if}
  </div>
  {#if editable && !map.elevation}
    <div class="row">
      <button type="button" class="button" onclick={() => onelevation()}>
        <Mountain size={18} />{t("heights.fetch")}
      </button>
      <FileButton label={t("heights.file")} onfile={onelevation} />
    </div>
    <p class="muted small">
      {t("heights.source")}
      {map.missing_tiles?.length ? t("heights.missing", { tiles: map.missing_tiles.join(", ") }) : ""}
    </p>
  {/if}
</section>

<style>
  p {
    overflow-wrap: anywhere;
  }

  .danger {
    margin-left: auto;
  }
</style>
