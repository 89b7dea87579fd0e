<!-- @component Finds a place by its name, its coordinates or a link to a map, or where this device is. -->
<script lang="ts">
  import LocateFixed from "@lucide/svelte/icons/locate-fixed";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { errorText, toast } from "../../lib/ui/toasts.svelte";
  import { locate } from "../device/gps.svelte";
  import { placeKind, t } from "../locales";
  import type { Place } from "../model/types";
  import { coordinates, length } from "../ui/format";
  import { parsePoint } from "../ui/parsing";

  const PAUSE_MILLISECONDS = 200;

  interface Props {
    label: string;
    /** Without it, only coordinates and links are understood. */
    search?(text: string): Promise<Place[]>;
    /** Whether any point will do, and not only a place with a name. */
    locatable?: boolean;
    onpick(place: Place): unknown;
  }

  const { label, search, locatable = false, onpick }: Props = $props();
  let text = $state("");
  let found = $state.raw<Place[] | null>(null);

  async function find(wanted: string): Promise<Place[]> {
    const position = locatable ? parsePoint(wanted) : null;
    if (position) return [{ name: coordinates(position), kind: "point", position }];
    if (!search) return [];
    return search(wanted.slice(0, 100)).catch((error) => {
      toast(errorText(error), "error");
      return [];
    });
  }

  function details({ name, kind, metres }: Place): string {
    return [name && placeKind(kind), metres !== undefined && length(metres)].filter(Boolean).join(" · ");
  }

  function pick(place: Place | undefined) {
    if (!place) return;
    text = "";
    onpick(place);
  }

  async function pickFirst(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (text.trim()) pick((await find(text.trim()))[0]);
  }

  async function pickHere() {
    const position = await locate();
    if (position) pick({ name: "", kind: "point", position });
    else toast(t(isSecureContext ? "search.no-location" : "gps.insecure"), "error");
  }

  $effect(() => {
    const wanted = text.trim();
    if (!wanted) {
      found = null;
      return;
    }
    const timer = setTimeout(async () => {
      const places = await find(wanted);
      if (wanted === text.trim()) found = places;
    }, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<div class="row">
  <input
    class="input grow"
    type="search"
    aria-label={label}
    placeholder={label}
    bind:value={text}
    onkeydown={pickFirst}
  >
  {#if locatable}
    <IconButton icon={LocateFixed} label={t("search.here")} tooltip onclick={pickHere} />
  {/if}
</div>
{#if found}
  <ul class="plain">
    {#each found.slice(0, 6) as place, index (index)}
      <li>
        <button type="button" class="button quiet" onclick={() => pick(place)}>
          {place.name || placeKind(place.kind)}<span class="muted small">{details(place)}</span>
        </button>
      </li>
    {:else}
      <li class="muted small" role="status">{t(search ? "search.none" : "search.no-point")}</li>
    {/each}
  </ul>
{/if}

<style>
  li .button {
    justify-content: space-between;
    width: 100%;
    padding-inline: 12px;
    text-align: start;
  }
</style>
