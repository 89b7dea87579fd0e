<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Target from "@lucide/svelte/icons/map-pin";
  import Users from "@lucide/svelte/icons/users";
  import { type MapLibreMap, Marker } from "maplibre-gl";
  import { untrack } from "svelte";
  import { lonLat, type Pin } from "./shapes";

  const { map, pin }: { map: MapLibreMap; pin: Pin } = $props();
  let marker = $state.raw<Marker>();

  function place(element: HTMLElement) {
    const { at, ondrag } = untrack(() => pin);
    const placed = new Marker({ element, draggable: Boolean(ondrag) }).setLngLat(lonLat(at)).addTo(map);
    placed.on("dragend", () => pin.ondrag?.([placed.getLngLat().lat, placed.getLngLat().lng]));
    // A tap on a pin is no tap on the map.
    element.addEventListener("click", (event) => {
      event.stopPropagation();
      pin.onclick?.();
    });
    marker = placed;
    return () => placed.remove();
  }

  $effect(() => {
    marker?.setLngLat(lonLat(pin.at));
  });
</script>

<!-- MapLibre moves the pin into the map, so Svelte needs a box of its own to remove. -->
<div hidden>
  <div data-kind={pin.kind} role="img" aria-label={pin.label} title={pin.label} {@attach place}>
    {#if pin.kind === "start"}
      <Flag size={15} strokeWidth={2.5} />
    {:else if pin.kind === "meeting"}
      <Users size={15} strokeWidth={2.5} />
    {:else if pin.kind === "goal"}
      <Target size={17} strokeWidth={2.5} />
    {:else}
      {pin.text}
    {/if}
  </div>
</div>

<style>
  [data-kind] {
    display: grid;
    place-items: center;
    width: var(--size, 30px);
    height: var(--size, 30px);
    border: 2.5px solid #fff;
    border-radius: 50%;
    background: #16181d;
    box-shadow: 0 1px 4px #0007;
    color: #fff;
    font:
      700 13px / 1 Inter,
      sans-serif;
  }

  [data-kind="start"] {
    z-index: 2;
    background: #0b7d42;
  }

  [data-kind="suggestion"] {
    border-color: #0b7d42;
    background: #fff;
    color: #0b5c32;
    cursor: pointer;
  }

  [data-kind="corner"] {
    --size: 22px;
    z-index: 3;
    background: #c21f1f;
    cursor: move;
  }

  [data-kind="group"],
  [data-kind="gps"] {
    --size: 20px;
    z-index: 3;
    pointer-events: none;
  }

  [data-kind="gps"] {
    z-index: 4;
    background: #1546e0;
    box-shadow: 0 0 0 8px #1546e040;
  }
</style>
