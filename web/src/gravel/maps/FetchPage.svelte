<!-- @component Adds a map by a place and a radius. The regions' outlines are all the ground there is to point at. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { ensurePlayer } from "../../lib/api/identity.svelte";
  import { navigate } from "../../lib/router.svelte";
  import { Stored } from "../../lib/stored.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { attempt, errorText } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import MapScreen from "../map/MapScreen.svelte";
  import MapView from "../map/MapView.svelte";
  import { area, around, circle, dot, type Pin } from "../map/shapes";
  import type { Point } from "../model/types";
  import { coordinates } from "../ui/format";
  import Progress from "../ui/Progress.svelte";
  import { plain } from "../ui/parsing";
  import PlaceSearch from "./PlaceSearch.svelte";
  import { type AddedMap, mapPath, withProgress } from "./served";

  interface Region {
    name: string;
    middle: Point;
    rings: Point[][];
  }

  const CENTRAL_EUROPE: Point[] = [
    [46, 5],
    [55, 16],
  ];
  const CONTEXT_METRES = 160_000;

  /** Kept until the map is there, so that a download that broke off is taken up with one tap. */
  const unfinished = new Stored<{ centre: Point; km: number; name?: string } | null>("gravel.fetch", null);
  let centre = $state.raw(unfinished.value?.centre ?? null);
  let km = $state(unfinished.value?.km ?? 40);
  let name = $state(unfinished.value?.name ?? "");
  let withHeights = $state(true);
  let focus = $state.raw(unfinished.value ? around(unfinished.value.centre, CONTEXT_METRES) : CENTRAL_EUROPE);
  let regions = $state.raw<Region[]>([]);
  let share = $state<number | null>(null);
  let failure = $state.raw<unknown>(null);

  const ground = $derived(
    regions.flatMap((region) => [
      ...region.rings.map((ring) => area("region", [ring])),
      dot("region-name", region.middle, region.name),
    ]),
  );
  const shapes = $derived(centre ? [...ground, circle("reach", centre, km * 1000)] : ground);
  const pins: Pin[] = $derived(
    centre ? [{ kind: "meeting", at: centre, label: t("fetch.centre"), ondrag: (to) => (centre = to) }] : [],
  );

  ensurePlayer()
    .then(() => request<Region[]>("GET", "gravel/regions"))
    .then(
      (found) => (regions = found),
      (error) => (failure = error),
    );

  async function search(text: string) {
    const found = regions.filter((region) => plain(region.name).includes(plain(text)));
    return found.slice(0, 8).map((region) => ({ name: region.name, kind: "region", position: region.middle }));
  }

  function jump(to: Point) {
    centre = to;
    focus = around(to, CONTEXT_METRES);
  }

  async function fetchMap() {
    if (!centre) return;
    [unfinished.value, share, failure] = [{ centre, km, name }, 0, null];
    try {
      const body = { centre, radius_km: km, name: name.trim() || null };
      const added = await withProgress<AddedMap>("POST", "gravel/downloads", body, (done) => (share = done));
      unfinished.value = null;
      // The map is of use without them, and the maps page can try again.
      if (withHeights)
        await attempt(() =>
          withProgress("PUT", `${mapPath(added.name)}/elevation`, undefined, (done) => (share = done)),
        );
      if (location.hash.startsWith("#/gravel/maps"))
        navigate(`/gravel/plan?${new URLSearchParams({ map: added.name })}`, { replace: true });
    } catch (error) {
      failure = error;
    }
    share = null;
  }
</script>

{#snippet map()}
  <MapView tiles={null} credited {shapes} {pins} {focus} ontap={share === null ? (at) => (centre = at) : undefined} />
{/snippet}

<MapScreen title={t("maps.fetch")} back="/gravel/maps" {map}>
  <section class="card stack">
    <PlaceSearch label={t("fetch.search")} {search} locatable onpick={({ position }) => jump(position)} />
    <p class="muted small">{centre ? coordinates(centre) : t("fetch.hint")}</p>
    <label class="field">
      <span>{t("fetch.radius", { km, ride: 2 * km })}</span>
      <input type="range" min="10" max="150" step="5" bind:value={km}>
    </label>
    <label class="field">
      <span>{t("fetch.name")}</span>
      <input class="input" maxlength="80" bind:value={name}>
    </label>
    <Switch label={t("heights.with")} hint={t("heights.source")} bind:checked={withHeights} />
    {#if share === null}
      <button type="button" class="button primary" disabled={!centre} onclick={fetchMap}>
        {t(String(unfinished.value?.centre) === String(centre) ? "fetch.resume" : "fetch.go")}
      </button>
    {:else}
      <Progress label={t("fetch.working")} {share} />
    {/if}
    {#if failure}
      <p class="notice warning" role="alert" {@attach (alert) => alert.scrollIntoView({ block: "nearest" })}>
        {errorText(failure)}
      </p>
    {/if}
    <p class="muted small">{t("fetch.about")}</p>
  </section>
</MapScreen>
