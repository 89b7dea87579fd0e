<!-- @component A club: what waits for me, its events, who is here, and the games to watch. -->
<script lang="ts">
  import QrCode from "@lucide/svelte/icons/qr-code";
  import Settings from "@lucide/svelte/icons/sliders-horizontal";
  import { t as common } from "../../lib/locales";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { GamesPageProps } from "../../table/games";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { ClubFeed } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import { gameHeading } from "../model/words";
  import ClubFrame from "../parts/ClubFrame.svelte";
  import Columns from "../parts/Columns.svelte";
  import GameList from "../parts/GameList.svelte";
  import Invitation from "../parts/Invitation.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import ClubSettings from "./ClubSettings.svelte";
  import Dailies from "./Dailies.svelte";
  import Events from "./Events.svelte";
  import Members from "./Members.svelte";

  const { params, games }: GamesPageProps = $props();
  const feed = new ClubFeed(() => params.id);
  const club = $derived(feed.club);
  let open = $state<"invitation" | "settings" | null>(null);
  feed.leadToSeat();
</script>

<ClubFrame title={club?.name ?? t("club")} {feed} ready={!!club} up={{ path: "/clubs", label: common("clubs") }}>
  {#snippet actions()}
    {#if club?.invite}
      <button type="button" class="button" onclick={() => (open = "invitation")}>
        <QrCode size={18} />{t("invite")}
      </button>
    {/if}
    <IconButton icon={Settings} label={t("club.manage")} tooltip onclick={() => (open = "settings")} />
  {/snippet}
  {#if club}
    {const organises = $derived(club.organiser && club.id)}
    <Columns>
      {#snippet main()}
        <OtherPeople />
        <Waiting {games} {club} tables={feed.tables ?? []} />
        {#if club.members.length === 1 && club.invite}
          <section class="card stack">
            <h2>{t("invite")}</h2>
            <Invitation {club} />
          </section>
        {/if}
        <Events {games} {club} />
        {#if club.games.length}
          <section class="stack" aria-label={t("games")}>
            <h2>{t("games")}</h2>
            <GameList games={club.games} title={(game) => gameHeading(games, game)} me={club.me} {organises} />
          </section>
        {/if}
        <Dailies {games} club={club.id} />
        {#if club.results.length}
          <section class="stack" style:order="1" aria-label={t("results")}>
            <h2>{t("results")}</h2>
            <GameList games={club.results} title={(game) => gameHeading(games, game)} me={club.me} {organises} />
          </section>
        {/if}
      {/snippet}
      {#snippet side()}
        <Members {games} {club} here={feed.here} />
      {/snippet}
    </Columns>
    {#if open === "invitation"}
      <Dialog title={t("invite")} onclose={() => (open = null)}><Invitation {club} /></Dialog>
    {:else if open === "settings"}
      <ClubSettings {club} onclose={() => (open = null)} />
    {/if}
  {/if}
</ClubFrame>
