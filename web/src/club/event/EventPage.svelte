<!-- @component A league, a Swiss event or a trial: one's own part in it, the standings, and the rounds or tracks. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Presentation from "@lucide/svelte/icons/presentation";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import Settings from "@lucide/svelte/icons/sliders-horizontal";
  import { send } from "../../lib/api/http";
  import { download, fileStem } from "../../lib/device/download";
  import { language } from "../../lib/i18n";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { leadToNewTable } from "../../table/club/leading.svelte";
  import { type GamesPageProps, gameTitle } from "../../table/games";
  import { ClubFeed, EventFeed } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import { progress } from "../model/words";
  import ClubFrame from "../parts/ClubFrame.svelte";
  import Columns from "../parts/Columns.svelte";
  import Invitation from "../parts/Invitation.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import EventRules from "./EventRules.svelte";
  import EventSettings from "./EventSettings.svelte";
  import OwnPart from "./OwnPart.svelte";
  import Pairing from "./Pairing.svelte";
  import Rounds from "./Rounds.svelte";
  import Standings from "./Standings.svelte";
  import Tracks from "./Tracks.svelte";
  import Winners from "./Winners.svelte";

  const { params, query, games }: GamesPageProps = $props();
  const feed = new EventFeed(() => params.id);
  const event = $derived(feed.event);
  const clubFeed = new ClubFeed(() => (event && (event.organiser || !event.live) ? event.club : null));
  const club = $derived(clubFeed.club);
  let open = $state<"invitation" | "settings" | null>(null);
  leadToNewTable(() => (event?.live ? event.my_tables : undefined));

  const saveStandings = new Task(async () => {
    const file = await send("GET", `events/${params.id}/standings.csv?language=${language.value}`);
    download(`${fileStem(event?.name ?? "") || "standings"}.csv`, await file.blob());
  });
</script>

<ClubFrame
  title={event?.name ?? t("event")}
  {feed}
  ready={!!event}
  up={{ path: `/club/${event?.club}`, label: event?.club_name ?? "" }}
>
  {#snippet actions()}
    {#if event?.organiser}
      {#if event.status !== "over"}
        <button type="button" class="button" onclick={() => (open = "invitation")}>
          <QrCode size={18} />{t("invite")}
        </button>
      {/if}
      <IconButton icon={Settings} label={t("event.manage")} tooltip onclick={() => (open = "settings")} />
    {/if}
  {/snippet}
  {#if event}
    <p class="muted line">{gameTitle(games, event.game)} · {t(`format.${event.format}`)} · <b>{progress(event)}</b></p>
    <Columns>
      {#snippet main()}
        {#if event.status === "over"}
          <Winners {event} />
        {:else if event.format !== "trial"}
          {#if club && !event.live}
            <Waiting {games} {club} tables={clubFeed.tables?.filter(({ id }) => event.my_tables.includes(id)) ?? []} />
          {/if}
          <OwnPart {event} />
        {/if}
        {#if club?.organiser && event.status !== "over"}
          <Pairing {event} {club} here={clubFeed.here} />
        {/if}
        {#if event.format === "trial"}
          <Tracks {games} {event} handOver={query.has("next")} />
        {:else}
          <Rounds {event} />
        {/if}
      {/snippet}
      {#snippet side()}
        <section class="card stack" aria-label={t("standings")}>
          <h2>{t("standings")}</h2>
          <Standings {event} standings={event.standings} />
          <div class="row small">
            <a class="button grow" href="#/event/{event.id}/projector"><Presentation size={18} />{t("projector")}</a>
            <button type="button" class="button grow" disabled={saveStandings.running} onclick={saveStandings.run}>
              <Download size={18} />{t("standings.csv")}
            </button>
          </div>
        </section>
        <EventRules {games} {event} />
      {/snippet}
    </Columns>
    {#if open === "invitation" && club}
      <Dialog title={t("invite")} onclose={() => (open = null)}><Invitation {club} event={event.id} /></Dialog>
    {:else if open === "settings"}
      <EventSettings {event} onclose={() => (open = null)} />
    {/if}
  {/if}
</ClubFrame>

<style>
  .line {
    margin-top: -10px;
  }

  b {
    color: var(--text);
    font-weight: 560;
  }

  .button.grow {
    flex-basis: auto;
  }
</style>
