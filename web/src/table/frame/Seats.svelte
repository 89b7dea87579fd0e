<!-- @component Everyone at the table, each with their monitor, standing and clock. -->
<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { MediaQuery } from "svelte/reactivity";
  import { t as common } from "../../lib/locales";
  import type { Scene } from "../board-ui";
  import { t } from "../locales";
  import { seatName } from "../names";
  import Swatch from "../Swatch.svelte";
  import Caption from "../talk/Caption.svelte";
  import Captions from "../talk/Captions.svelte";
  import Monitor from "../talk/Monitor.svelte";
  import type { Seat } from "../types";
  import Clock from "./Clock.svelte";
  import { getTable } from "./context";

  const { scene, onpick }: { scene: Scene; onpick(seat: number): void } = $props();
  const { session, ui, conversation, deals } = getTable();
  const { seats, clock, to_move, result } = $derived(session.view);
  const filmed = $derived(conversation.call.isOn);
  const roomy = new MediaQuery("(width >= 860px) and (height >= 600px)");
  const narrow = new MediaQuery("(width < 600px)");
  const short = new MediaQuery("(height < 740px)");
  /** On a phone, seats go four to a row where they would otherwise leave the board too little. */
  const crowded = $derived(narrow.current && seats.length > (short.current && !filmed ? 2 : 4));
  /** Whether the monitors are large enough to carry their own captions. */
  const tiled = $derived(filmed && roomy.current && seats.length <= 4);

  function isAway(seat: Seat, index: number): boolean {
    return seat.kind !== "bot" && !seat.vacant && !seat.mine && session.presence?.seats.includes(index) === false;
  }

  function details(seat: Seat, index: number): string[] {
    const program = seat.program && !seat.declined ? [t("seat.program")] : [];
    if (seat.reserved) return [...program, t("seat.reserved")];
    const level = seat.stand_in ? t("seat.stand-in") : seat.level && !crowded && common(`level.${seat.level}`);
    const place = result && seats.length > 2 ? t("place", { place: result.places[index] ?? "" }) : "";
    return [...program, place, ui.standing(scene, index), level]
      .filter((detail) => typeof detail === "string")
      .filter(Boolean);
  }
</script>

<ul class={["plain", { many: seats.length > 4, crowded, filmed, tiled }]} aria-label={t("seats")}>
  {#each seats as seat, index (index)}
    <li style:--seat="var(--{seat.colour})" aria-current={scene.toMove === index}>
      <button type="button" class="list-button" onclick={() => onpick(index)}>
        <span class="monitor"><Monitor {seat} {index} {conversation} /></span>
        <span class="name row nowrap">
          <Swatch colour={seat.colour} mark={seat.mark} />
          <span class="ellipsis">{seatName(seat)}</span>
          {#if isAway(seat, index)}
            <WifiOff size={14} role="img" aria-label={t("seat.away")} />
          {/if}
        </span>
        <span class="detail row muted figures">
          {#if clock.left.length && seat.kind !== "bot"}
            <Clock
              left={clock.left[index] ?? 0}
              since={session.received}
              running={clock.running && to_move === index}
            />
          {/if}
          {#each details(seat, index) as detail (detail)}
            <span>{detail}</span>
          {/each}
        </span>
        {#await deals then loaded}
          {#if loaded}
            <loaded.Badges {session} {index} worded={roomy.current && seats.length <= 4} />
          {/if}
        {/await}
      </button>
      {#if tiled && conversation.captions.get(index)?.stale === false}
        <div class="captions"><Caption {conversation} {index} /></div>
      {/if}
    </li>
  {/each}
</ul>
{#if !tiled}
  <Captions {conversation} most={roomy.current ? 2 : 1} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  button {
    position: relative;
    display: grid;
    height: 100%;
    grid-template: "monitor name" auto "monitor detail" auto / auto minmax(0, 1fr);
    align-content: start;
    column-gap: 7px;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }

  [aria-current="true"] button {
    border-color: var(--seat);
    box-shadow: 0 0 0 1.5px var(--seat);
  }

  .monitor {
    grid-area: monitor;
    width: var(--monitor, 44px);
    height: var(--monitor, 44px);
  }

  .name,
  .detail {
    gap: 3px;
    min-width: 0;
  }

  .name {
    grid-area: name;
    align-self: end;
    font-size: 0.9rem;
    font-weight: 600;
  }

  .detail {
    grid-area: detail;
    align-self: start;
    gap: 0 8px;
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .filmed {
    --monitor: 64px;
  }

  .crowded {
    --monitor: clamp(20px, 6.6vw, 26px);
    grid-template-columns: repeat(auto-fit, minmax(23%, 1fr));
    gap: 4px;

    & button {
      grid-template: "name name" auto "monitor detail" auto / auto minmax(0, 1fr);
      column-gap: 3px;
      padding: 3px;
    }

    & .name {
      font-size: 0.75rem;
    }

    & .detail {
      align-self: center;
      column-gap: 5px;
      font-size: 0.7rem;
      line-height: 1.15;
      hyphens: auto;
      overflow-wrap: anywhere;
    }
  }

  @media (width < 360px) {
    ul:not(.crowded, .filmed) {
      --monitor: 32px;
    }
  }

  .captions {
    position: absolute;
    inset: 4px 4px auto;
    display: grid;
    align-content: end;
    aspect-ratio: 4 / 3;
    pointer-events: none;
  }

  @media (width >= 860px) and (height >= 600px) {
    ul:not(.many) {
      --monitor: 60px;
    }
  }

  .tiled {
    & li {
      position: relative;
    }

    & button {
      grid-template: "monitor" auto "name" auto "detail" minmax(1.2em, auto) / minmax(0, 1fr);
    }

    & .monitor {
      width: 100%;
      height: auto;
      aspect-ratio: 4 / 3;
    }
  }
</style>
