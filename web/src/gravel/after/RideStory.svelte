<!-- @component A ride that is over: its route with each throw, its figures, a replay, its files and its picture. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import ImageIcon from "@lucide/svelte/icons/image";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import type { Snippet } from "svelte";
  import { formatNumber } from "../../lib/i18n";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import MapScreen from "../map/MapScreen.svelte";
  import MapView from "../map/MapView.svelte";
  import { landmarks } from "../map/pins";
  import { dot, line, type Pin, zoneShapes } from "../map/shapes";
  import type { Head, Point, Story } from "../model/types";
  import Figures from "../ui/Figures.svelte";
  import type { RouteFormat } from "../ui/files";
  import { date, duration, height, kilometres, percent } from "../ui/format";
  import HeightProfile from "../ui/HeightProfile.svelte";
  import { rideTitle } from "../ui/title";
  import EventLine from "./EventLine.svelte";
  import { eventText } from "./events";
  import PictureDialog from "./PictureDialog.svelte";
  import { drawPicture, profileOf } from "./picture";
  import { routeUntil } from "./replay";

  const REPLAY_SECONDS = 25;
  const FRAME_MILLISECONDS = 60;
  /** A faster ride was tapped through at a desk. */
  const BELIEVABLE_KMH = 60;

  interface Props {
    head: Head;
    story: Story;
    tiles: string | null;
    /** On the device that led the ride: its other rides, and the metres of this one that were new. */
    explored?: { others: Point[][]; fresh: number };
    formats?: RouteFormat[];
    onexport(format: RouteFormat): Promise<void>;
    children?: Snippet;
  }

  const { head, story, tiles, explored, formats = ["gpx", "fit"], onexport, children }: Props = $props();
  const { track, figures } = $derived(story);
  const total = $derived(Math.ceil(figures.km * 1000) + 1);
  let metres = $derived(total);
  let showsPicture = $state(false);
  const profile = $derived(profileOf(story));
  let playing = $state(false);

  const events = $derived(story.events.filter(eventText));
  const current = $derived(metres < total ? events.findLast((event) => event.metres <= metres) : undefined);
  const route = $derived(routeUntil(track, metres));
  const focus = $derived(track.map(([lat, lon]): Point => [lat, lon]));
  const zones = $derived(head.settings.zones.flatMap(zoneShapes));
  const others = $derived(explored?.others.map((points) => line("earlier", points)) ?? []);
  const throws = $derived(
    events.flatMap((event) => {
      const shown = event.type === "throw" && event.kind === "distance" && event.metres <= metres;
      return shown && event.position ? dot("throw", event.position, String(event.move)) : [];
    }),
  );
  const pins: Pin[] = $derived([
    ...landmarks(head),
    ...(metres < total && route.here ? [{ kind: "group" as const, at: route.here, label: t("pin.group") }] : []),
  ]);
  const km = (value: number) => `${kilometres(value * 1000)} km`;

  function picture(): Promise<Blob> {
    seek(total);
    return drawPicture(head, story, tiles, [line("ridden", route.dice), line("home", route.home), ...throws]);
  }

  function toggle() {
    if (metres >= total) metres = 0;
    playing = !playing;
  }

  function seek(to: number) {
    playing = false;
    metres = to;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => {
      metres = Math.min(total, metres + (total * FRAME_MILLISECONDS) / 1000 / REPLAY_SECONDS);
      playing = metres < total;
    }, FRAME_MILLISECONDS);
    return () => clearInterval(timer);
  });
</script>

{#snippet map()}
  {const shapes = $derived([...zones, ...others, line("ridden", route.dice), line("home", route.home), ...throws])}
  <MapView
    {tiles}
    practice={head.map?.practice}
    elevation={head.map?.elevation}
    credited={Boolean(head.map)}
    {shapes}
    {pins}
    {focus}
  />
{/snippet}

<MapScreen title={rideTitle(head)} map={track.length ? map : undefined}>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">{t("after.title")}</h2>
      <span class="muted small">{figures.began ? date(figures.began) : ""}</span>
    </div>
    <Figures
      figures={[
        [t("after.km"), km(figures.km)],
        [t("after.dice"), km(figures.dice_km)],
        [t("after.home"), km(figures.home_km + figures.meeting_km)],
        [t("after.detours"), figures.detour_km ? km(figures.detour_km) : null],
        [t("after.fresh"), explored ? km(Math.min(figures.km, explored.fresh / 1000)) : null],
        [t("after.climb"), figures.climb_m == null ? null : height(figures.climb_m)],
        [t("gauge.moves"), figures.moves],
        [t("after.throws"), figures.throws],
        [t("after.unpaved"), figures.unpaved_share === null ? null : percent(figures.unpaved_share)],
        [t("after.time"), figures.seconds === null ? null : duration(figures.seconds)],
        [
          t("after.pace"),
          figures.pace_kmh && figures.pace_kmh < BELIEVABLE_KMH ? `${formatNumber(figures.pace_kmh, 1)} km/h` : null,
        ],
        [t("module.wildcards"), figures.vetoes || null],
        [t("after.breakdowns"), figures.breakdowns || null],
      ]}
    />
    {#if profile.length}
      <HeightProfile {profile} climb={figures.climb_m ?? 0} along={metres} />
    {/if}
    {#if track.length}
      <div class="row">
        <IconButton
          icon={playing ? Pause : Play}
          label={t(playing ? "after.pause" : "after.replay")}
          onclick={toggle}
        />
        <input
          class="grow"
          type="range"
          max={total}
          value={metres}
          aria-label={t("after.progress")}
          oninput={(event) => seek(event.currentTarget.valueAsNumber)}
        >
        <span class="small figures">{kilometres(metres)} km</span>
      </div>
      {#if current}
        <EventLine effect={current} note="" />
      {/if}
      <button type="button" class="button primary" onclick={() => (showsPicture = true)}>
        <ImageIcon size={18} />{t("picture.title")}
      </button>
      <div class="row">
        {#each formats as format (format)}
          <button
            type="button"
            class="button grow"
            aria-label={t("export.ride.as", { format: format.toUpperCase() })}
            onclick={() => attempt(() => onexport(format))}
          >
            <Download size={18} />{format.toUpperCase()}
          </button>
        {/each}
      </div>
    {/if}
    {@render children?.()}
  </section>
  {#if events.length}
    <section class="card stack">
      <h2>{t("after.events")}</h2>
      <ol class="plain">
        {#each events as event, index (index)}
          <li>
            <button type="button" aria-current={event === current} onclick={() => seek(event.metres)}>
              <EventLine effect={event} note="{kilometres(event.metres)} km" />
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {/if}
</MapScreen>

{#if showsPicture}
  <PictureDialog name={head.settings.name} draw={picture} onclose={() => (showsPicture = false)} />
{/if}

<style>
  li button {
    width: 100%;
    padding: 0 6px;
    border: 0;
    border-radius: 8px;
    background: none;
    cursor: pointer;

    &[aria-current="true"] {
      background: var(--accent-soft);
    }
  }
</style>
