<!-- @component The map on the riding screen: the route so far, the leg ahead, and the group. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { Fix } from "../device/gps.svelte";
  import { placeTitle, t } from "../locales";
  import MapView from "../map/MapView.svelte";
  import { landmarks } from "../map/pins";
  import { dot, line, type Pin, routeShapes, zoneShapes } from "../map/shapes";
  import { withoutUndone } from "../model/log";
  import type { Point } from "../model/types";
  import { LINGER_METRES } from "./cues";
  import type { Session } from "./session.svelte";

  /** With the GPS on, the map shows this much of a long leg. Without, it shows all of it. */
  const LOOK_AHEAD_METRES = 1200;

  const { session, fix, ontap }: { session: Session; fix: Fix | null; ontap?(at: Point): void } = $props();
  const { head } = $derived(session.ride);
  let shown = $state.raw(untrack(() => ({ view: session.view, entries: session.entries })));
  const leg = $derived(shown.view.leg);
  const ahead = $derived(leg.flatMap((step) => step.points));
  const position = $derived(shown.view.position);
  const isOnWayBack = $derived(Boolean(shown.view.way_back) && session.behind > LINGER_METRES);
  const goal = $derived(shown.view.goal);
  const located = $derived(fix !== null);
  const zones = $derived(head.settings.zones.flatMap(zoneShapes));

  const waiting = $derived(session.view.moves === 0 && !session.view.cutoff);
  let approach = $state.raw<Point[]>([]);

  // The map follows once the screen has been painted, so that it never delays the next turn.
  $effect(() => {
    const latest = { view: session.view, entries: session.entries };
    const frame = requestAnimationFrame(() => setTimeout(() => (shown = latest)));
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    if (waiting) void attempt(async () => (approach = await session.approach()));
    else approach = [];
  });

  const shapes = $derived([
    ...zones,
    line("approach", approach),
    ...routeShapes(shown.entries),
    line("ahead", ahead),
    ...leg.filter((step) => step.counts).map((step) => dot("junction", step.points.at(-1) as Point)),
  ]);

  const pins: Pin[] = $derived([
    ...landmarks(head),
    ...(position ? [{ kind: "group" as const, at: position, label: t("pin.junction") }] : []),
    ...(goal ? [{ kind: "goal" as const, at: goal.position, label: placeTitle(goal) }] : []),
    ...(fix ? [{ kind: "gps" as const, at: fix.position, label: t("pin.gps") }] : []),
  ]);

  const focus = $derived.by(() => {
    const points = position ? [position, ...approach] : [];
    if (isOnWayBack) {
      const ridden = withoutUndone(shown.entries).flatMap((entry) => entry.effects);
      return [...points, ...(ridden.findLast((effect) => effect.type === "rode")?.points ?? [])];
    }
    let metres = 0;
    for (const step of leg) {
      if (located && metres > LOOK_AHEAD_METRES) break;
      points.push(...step.points);
      metres += step.metres;
    }
    return points;
  });
</script>

<MapView
  tiles={session.tiles}
  practice={head.map?.practice}
  elevation={head.map?.elevation}
  {shapes}
  {pins}
  {focus}
  closest={leg.length ? 15 : 14}
  {ontap}
/>
