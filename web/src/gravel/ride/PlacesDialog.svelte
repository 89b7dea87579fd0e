<!-- @component The nearest stations, inns and their like, from the ride's own pack. A tap leads there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { placeKind, placeTitle, t } from "../locales";
  import { ICONS } from "../map/amenities";
  import { AMENITIES, type Amenity, type Place } from "../model/types";
  import { length } from "../ui/format";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  let kind = $state<Amenity>("station");
  let text = $state("");
  let found = $state.raw<Place[] | null>(null);

  const lead = new Task(async ({ position, name, kind }: Place) => {
    await session.act({
      type: "detour",
      position,
      name: [...name].slice(0, 100).join(""),
      kind,
      metres: session.along,
    });
    onclose();
  });

  $effect(() => {
    const [wanted, kinds] = [text.trim(), text.trim() ? undefined : [kind]];
    let isCurrent = true;
    void attempt(async () => {
      const places = await untrack(() => session.places(wanted, kinds));
      if (isCurrent) found = places;
    });
    return () => (isCurrent = false);
  });
</script>

<Dialog title={t("places.title")} {onclose}>
  <div class="kinds">
    {#each AMENITIES as each (each)}
      {const Icon = $derived(ICONS[each])}
      <button
        type="button"
        class="glove"
        aria-pressed={each === kind && !text}
        onclick={() => ([kind, text] = [each, ""])}
      >
        <Icon size={22} />{t(`places.${each}`)}
      </button>
    {/each}
  </div>
  <input class="input" type="search" aria-label={t("places.search")} placeholder={t("places.search")} bind:value={text}>
  {#each found ?? [] as place, index (index)}
    <button
      type="button"
      class="glove place"
      aria-label={t("places.lead", { place: placeTitle(place), length: length(place.metres ?? 0) })}
      onclick={() => lead.run(place)}
    >
      <span class="grow">{placeTitle(place)}<small>{text && place.name ? placeKind(place.kind) : ""}</small></span>
      <span class="figures">{length(place.metres ?? 0)}</span>
    </button>
  {/each}
  {#if found}
    <p class="muted small" role="status">{t(found.length ? "places.hint" : "places.none")}</p>
  {/if}
</Dialog>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }

  .kinds > .glove {
    flex-direction: column;
    gap: 2px;
    padding: 2px 0;
    font-size: min(0.78rem, 3.4vw);

    &[aria-pressed="true"] {
      background: var(--ink);
      color: var(--paper);
    }
  }

  .place .grow {
    text-align: start;
    overflow-wrap: anywhere;
  }

  .figures {
    white-space: nowrap;
  }

  small {
    display: block;
    font-weight: 500;
  }
</style>
