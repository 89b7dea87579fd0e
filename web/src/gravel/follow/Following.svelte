<!-- @component A ride under way, on a rider's own phone. -->
<script lang="ts">
  import { formatList } from "../../lib/i18n";
  import EventLine from "../after/EventLine.svelte";
  import { eventText } from "../after/events";
  import { placeTitle, t } from "../locales";
  import MapScreen from "../map/MapScreen.svelte";
  import MapView from "../map/MapView.svelte";
  import { landmarks } from "../map/pins";
  import { line, type Pin, routeShapes, zoneShapes } from "../map/shapes";
  import { withoutUndone } from "../model/log";
  import type { Point } from "../model/types";
  import Collapsible from "../ui/Collapsible.svelte";
  import Figures from "../ui/Figures.svelte";
  import { clock, kilometres } from "../ui/format";
  import HowToPlay from "../ui/HowToPlay.svelte";
  import { rideTitle } from "../ui/title";
  import type { Followed } from "./feed.svelte";
  import InvitationCard from "./InvitationCard.svelte";
  import { invitationOf } from "./invitation";

  const LATEST_EVENTS = 12;

  const { id, ride, tiles, connected }: { id: string; ride: Followed; tiles: string | null; connected: boolean } =
    $props();
  const { head, entries, live } = $derived(ride);
  const status = $derived(entries.at(-1)?.status ?? head.beginning);
  const begun = $derived(status.moves > 0 || status.cutoff !== null);
  const effects = $derived(withoutUndone(entries).flatMap((entry) => entry.effects));
  const { moves } = $derived(effects.findLast((effect) => effect.type === "budget") ?? head.settings);
  const here = $derived(live?.position ?? status.position);
  const heard = $derived(live?.at ?? entries.at(-1)?.action.at);
  const zones = $derived(head.settings.zones.flatMap(zoneShapes));
  const shapes = $derived([...zones, ...routeShapes(entries), line("ahead", live?.ahead ?? [])]);
  const pins: Pin[] = $derived([
    ...landmarks(head),
    ...(here && begun ? [{ kind: "gps" as const, at: here, label: t("pin.group") }] : []),
  ]);
  const events = $derived(
    withoutUndone(entries)
      .flatMap(({ action, effects }) => effects.filter(eventText).map((effect) => ({ effect, at: action.at })))
      .slice(-LATEST_EVENTS)
      .reverse(),
  );

  // The map moves when the leg changes, and not with every position.
  const frame = $derived(
    JSON.stringify(begun ? [status.position ?? here, ...(live?.ahead ?? [])] : pins.map((pin) => pin.at)),
  );
  const focus = $derived((JSON.parse(frame) as (Point | null)[]).filter((point) => point !== null));

  const headline = $derived.by(() => {
    const goal = effects.findLast((effect) => effect.type === "detour");
    if (goal && (status.phase === "detour" || status.phase === "break"))
      return t(`notice.${status.phase}`, { place: placeTitle(goal) });
    if (status.paused) return t("notice.paused");
    if (status.cutoff) return t("follow.home");
    if (status.phase === "riding") return t("follow.riding", { count: status.to_go });
    return status.thrower ? t("follow.throw-by", { name: status.thrower }) : t("follow.throw");
  });
</script>

{#snippet map()}
  <MapView
    {tiles}
    practice={head.map?.practice}
    elevation={head.map?.elevation}
    {shapes}
    {pins}
    {focus}
    closest={14.5}
  />
{/snippet}

<MapScreen title={rideTitle(head)} map={focus.length ? map : undefined}>
  {#if !connected}
    <p class="notice warning" role="status">{t("follow.offline")}</p>
  {/if}
  {#if begun}
    <section class="card stack">
      <h2 aria-live="polite">{headline}</h2>
      <Figures
        figures={[
          [t("gauge.moves"), moves ? `${status.moves} / ${moves}` : status.moves],
          [t("gauge.ridden"), `${kilometres(status.metres)} km`],
          [t("gauge.home"), `${kilometres(status.home_metres)} km`],
        ]}
      />
      {#if status.holders.length}
        <p>{t("veto.holders", { names: formatList(status.holders), count: status.holders.length })}</p>
      {/if}
      {#if heard}
        <p class="muted small">{t("follow.heard", { time: clock(heard) })}</p>
      {/if}
    </section>
    <ol class="card plain">
      {#each events as { effect, at }, index (index)}
        <li><EventLine {effect} note={at ? clock(at) : ""} /></li>
      {/each}
    </ol>
  {/if}
  <section class="card stack">
    <h2>{t("invite.heading")}</h2>
    {#if !begun}
      <p>{t("invite.intro")} {t("follow.waiting")}</p>
    {/if}
    <InvitationCard invitation={invitationOf(id, ride)} />
  </section>
  <Collapsible title={t("rules.title")} summary={[]}><HowToPlay /></Collapsible>
</MapScreen>

<style>
  ol.card {
    padding: 8px 16px;
  }
</style>
