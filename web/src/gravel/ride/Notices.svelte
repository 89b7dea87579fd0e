<!-- @component What the guide must know now: warnings, the last throws, and the wildcards. -->
<script lang="ts">
  import { formatList } from "../../lib/i18n";
  import type { GpsState } from "../device/gps.svelte";
  import { placeTitle, t } from "../locales";
  import { withoutUndone } from "../model/log";
  import { isLedElsewhere } from "../storage/upload.svelte";
  import Die from "../ui/Die.svelte";
  import { clock, length, zoneNames } from "../ui/format";
  import { latestThrows, throwText } from "../ui/throws";
  import { LINGER_METRES } from "./cues";
  import type { Session } from "./session.svelte";
  import VetoDialog from "./VetoDialog.svelte";

  const RIDDEN_OFF_METRES = 75;

  const { session, gps, maySleep }: { session: Session; gps: GpsState; maySleep: boolean } = $props();
  const view = $derived(session.view);
  const throws = $derived(
    view.cutoff ? [] : latestThrows(session.entries).filter(({ kind }) => kind !== "draw" || view.phase === "draw"),
  );
  const holders = $derived(view.cutoff ? [] : view.holders);
  let vetoing = $state(false);

  /** The rules hear of riding only at the next junction, but a veto must come before the group rides off. */
  const veto = $derived.by(() => {
    const thrownAt = session.entries.findLast(({ action }) => action.type !== "odometer")?.status.metres ?? 0;
    const gone = view.phase === "riding" && view.metres + session.along - thrownAt > RIDDEN_OFF_METRES;
    return gone ? null : view.veto;
  });

  /** Whether the group has gone its own way since it last threw. */
  const strayed = $derived.by(() => {
    const last = withoutUndone(session.entries).findLast(({ action }) => !action.gps || action.type === "stray");
    return last?.action.type === "stray";
  });

  /** In pocket mode: whether the guide's last word was that no way is left. */
  const backsOut = $derived.by(() => {
    if (view.phase !== "options") return false;
    const last = withoutUndone(session.entries).findLast(({ action }) => action.type !== "odometer")?.action;
    return last?.type === "options" && last.count === 0;
  });
  const zones = $derived(view.pocket ? zoneNames(session.ride.head.settings) : "");

  const warnings = $derived.by(() => {
    const { turn_back, cutoff, paused, leg, in_town, no_other_way } = view;
    const { fixed } = session;
    const errand = backsOut ? "back-out" : leg[0]?.errand;
    return [
      paused && view.phase !== "break" && t("notice.paused"),
      view.phase === "detour" && view.goal && t("notice.detour", { place: placeTitle(view.goal) }),
      (gps === "denied" || gps === "insecure") && t(`gps.${gps}`),
      gps === "on" && (fixed === "wrong-way" || fixed === "off-map" || fixed === "to-start")
        ? t(`gps.${fixed}`)
        : strayed && t("gps.strayed"),
      !cutoff && turn_back?.level === "soon" && t("notice.late.soon", { time: clock(turn_back.latest) }),
      !cutoff && turn_back?.level === "now" && t("notice.late.now", { time: clock(turn_back.arrival) }),
      !leg.length && view.way_back && session.behind > LINGER_METRES
        ? t("notice.way-back", { length: length(session.behind) })
        : false,
      !leg.length && typeof view.way_back === "number" && view.way_back <= LINGER_METRES && t("cue.way-back.unknown"),
      isLedElsewhere(session.ride) && t("notice.other-leader"),
      no_other_way && t("notice.no-other-way"),
      view.budget?.extra && t("notice.extra"),
      errand && t(`notice.${errand}`),
      !cutoff && !errand && !view.goal && in_town && view.moves > 0 && t("notice.town"),
    ].filter(Boolean);
  });
</script>

<div class="notices" role="status">
  {#each warnings as warning (warning)}
    <p class="warning">{warning}</p>
  {/each}
  {#if view.cutoff && !view.goal}
    <div class="throws">
      <strong class="grow">
        {t(`cutoff.${view.cutoff}`)}
        {view.turn_back ? t("notice.arrival", { time: clock(view.turn_back.arrival) }) : ""}
      </strong>
    </div>
  {:else if view.pocket && gps !== "on" && !view.cutoff && view.left.moves === null}
    <p class="hint">{t("pocket.count-km")}</p>
  {:else if gps === "off" && view.n === 0 && !session.ride.head.map?.practice}
    <p class="hint">{t(view.pocket ? "gps.hint.pocket" : "gps.hint")}</p>
  {/if}
  {#if maySleep && gps === "on"}
    <p class="hint">{t("notice.may-sleep")}</p>
  {/if}
  {#if zones && !view.cutoff}
    <p class="hint">{t("pocket.keep-out", { zones })}</p>
  {/if}
</div>
{#if throws.length || holders.length}
  <div class="throws">
    <div class="grow">
      <div class="faces" aria-live="polite">
        {#each throws as thrown (thrown)}
          <span class="thrown">
            <Die face={thrown.face} sides={thrown.sides} size={26} />
            {thrown.kind === "draw" ? thrown.by : throwText(thrown)}
          </span>
        {/each}
      </div>
      {#if holders.length}
        <p class="holders">{t("veto.holders", { names: formatList(holders), count: holders.length })}</p>
      {/if}
    </div>
    {#if veto}
      <button type="button" class="glove veto" onclick={() => (vetoing = true)}>{t("veto.play")}</button>
    {/if}
  </div>
{/if}
{#if vetoing && view.veto}
  <VetoDialog {session} veto={view.veto} onclose={() => (vetoing = false)} />
{/if}

<style>
  .notices p {
    padding: 5px 12px;
    font-weight: 700;
    line-height: 1.25;
  }

  .notices .hint {
    padding: 5px 8px 0;
    font-size: 0.875rem;
    font-weight: 560;
  }

  .warning {
    background: #ffd83d;
    color: #000;

    & + & {
      border-top: 1px solid #000;
    }
  }

  .throws {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 8px 0;
    line-height: 1.25;
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
  }

  .thrown {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 0.95rem;
    font-weight: 750;
    animation: land 0.25s;
  }

  .holders {
    overflow: hidden;
    font-size: 0.9rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .glove.veto {
    padding-inline: 12px;
    border-color: #000;
    background: #ffd83d;
    color: #000;
  }

  @keyframes land {
    from {
      scale: 1.3;
    }
  }

  @media (prefers-reduced-motion) {
    .thrown {
      animation: none;
    }
  }
</style>
