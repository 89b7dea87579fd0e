<script lang="ts">
  import Circle from "@lucide/svelte/icons/circle";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Pentagon from "@lucide/svelte/icons/pentagon";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { t as common } from "../../lib/locales";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { isAmenity } from "../map/amenities";
  import { around } from "../map/shapes";
  import type { MapSource } from "../map/source";
  import PlaceSearch from "../maps/PlaceSearch.svelte";
  import type { Bounds, Place, Point, Zone } from "../model/types";
  import { length } from "../ui/format";
  import type { ZoneEditor } from "./zones.svelte";

  interface Props {
    editor: ZoneEditor;
    map: MapSource;
    view: Bounds;
    onshow(points: Point[]): void;
  }

  const { map, view, onshow, ...props }: Props = $props();
  const editor = untrack(() => props.editor);

  function show(zone: Zone) {
    onshow("centre" in zone ? around(zone.centre, zone.radius) : $state.snapshot(zone.rings).flat());
  }

  function edit(zone: Zone) {
    editor.edit(zone);
    show(zone);
  }

  const towns = async (text: string) => (await map.places(text)).filter((place) => !isAmenity(place));
  const addTown = (town: Place) => attempt(async () => show(editor.add(await map.zone(town))));
</script>

{#if editor.drawing}
  <p class="notice small" role="status">{t(`zones.${editor.drawing}.hint`)}</p>
  <div class="row">
    <button type="button" class="button grow" onclick={() => editor.stop()}>{common("cancel")}</button>
    {#if editor.drawing === "polygon"}
      <button type="button" class="button grow" disabled={!editor.corners.length} onclick={() => editor.corners.pop()}>
        {t("hand.undo")}
      </button>
      <button
        type="button"
        class="button primary grow"
        disabled={editor.corners.length < 3}
        onclick={() => editor.closePolygon()}
      >
        {t("zones.close")}
      </button>
    {/if}
  </div>
{:else if editor.editing}
  {const zone = $derived(editor.editing)}
  <p class="notice small" role="status">{t(editor.pins(view).length ? "zones.drag" : "zones.zoom")}</p>
  {#if "centre" in zone}
    <label class="field">
      <span>{t("zones.radius", { length: length(zone.radius) })}</span>
      <input type="range" min="200" max="15000" step="100" bind:value={zone.radius}>
    </label>
  {/if}
  <button type="button" class="button primary" onclick={() => editor.stop()}>{t("zones.done")}</button>
{:else}
  <p class="muted small">{t("zones.hint")}</p>
  <PlaceSearch label={t("zones.town")} search={towns} onpick={addTown} />
  <div class="row">
    <button type="button" class="button grow" onclick={() => editor.draw("circle")}>
      <Circle size={18} />{t("zones.circle")}
    </button>
    <button type="button" class="button grow" onclick={() => editor.draw("polygon")}>
      <Pentagon size={18} />{t("zones.polygon")}
    </button>
  </div>
  {#each editor.settings.zones as zone (zone)}
    <div class="row">
      <strong class="grow">{zone.name}</strong>
      <IconButton
        icon={Pencil}
        size={18}
        label={t("zones.edit", { name: zone.name })}
        quiet
        onclick={() => edit(zone)}
      />
      <IconButton
        icon={X}
        size={18}
        label={t("group.remove", { name: zone.name })}
        quiet
        onclick={() => editor.remove(zone)}
      />
    </div>
  {/each}
{/if}
