<!-- @component A member's profile in one game: the rating's course, head-to-head and the results. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { Resource } from "../../lib/resource.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { type GamesPageProps, gameTitle } from "../../table/games";
  import { ClubFeed } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import type { Profile } from "../model/types";
  import { gameHeading, nameOf } from "../model/words";
  import ClubFrame from "../parts/ClubFrame.svelte";
  import Columns from "../parts/Columns.svelte";
  import GameChoice, { chosenGame } from "../parts/GameChoice.svelte";
  import GameList from "../parts/GameList.svelte";
  import Course from "./Course.svelte";
  import HeadToHead from "./HeadToHead.svelte";
  import MemberTools from "./MemberTools.svelte";

  const { params, games }: GamesPageProps = $props();
  const feed = new ClubFeed(() => params.id);
  const club = $derived(feed.club);
  const game = $derived(club ? chosenGame(games, club) : "");
  const route = $derived(`clubs/${params.id}/members/${params.member}?game=${game}`);
  let corrections = $state(0);
  const edition = $derived(`${club?.results[0]?.id} ${corrections}`);
  const first = new Resource((signal) => (edition && game ? request<Profile>("GET", route, undefined, signal) : null), {
    keep: true,
  });
  let profile = $derived(first.value);
  const member = $derived([...(club?.members ?? []), ...(club?.former ?? [])].find(({ id }) => id === params.member));
  const isMember = $derived(club?.members.some(({ id }) => id === params.member) ?? true);
  feed.leadToSeat();

  const loadMore = new Task(async (shown: Profile) => {
    const { results, more } = await request<Profile>("GET", `${route}&before=${shown.results.at(-1)?.counted}`);
    if (profile === shown) profile = { ...shown, results: [...shown.results, ...results], more };
  });
</script>

<ClubFrame
  title={profile ? nameOf(profile) : t("club")}
  {feed}
  ready={!!club}
  up={{ path: `/club/${params.id}`, label: club?.name ?? "" }}
>
  {#if club && profile}
    {const shown = $derived(profile)}
    <Columns>
      {#snippet main()}
        <section class="card stack" aria-label={t("profile.rating")}>
          <GameChoice {games} {club} />
          {#if !isMember}
            <p class="muted">{t("profile.gone")}</p>
          {/if}
          {#if shown.rating}
            <p>
              <b class="rating figures">{shown.rating.rating}</b>
              <span class="muted">
                {t("member.games", { count: shown.rating.games })}
                {shown.rating.provisional ? `· ${t("profile.provisional")}` : ""}
              </span>
            </p>
            <Course course={shown.course} />
          {:else}
            <p class="muted">{t("profile.unrated", { game: gameTitle(games, game) })}</p>
          {/if}
        </section>
        {#if shown.results.length}
          <section class="stack" style:order="1" aria-label={t("profile.results")}>
            <h2>{t("profile.results")}</h2>
            <GameList
              games={shown.results}
              title={(game) => gameHeading(games, game)}
              me={shown.id}
              organises={club.organiser && club.id}
              onchange={() => corrections++}
            />
            {#if shown.more}
              <button type="button" class="button" disabled={loadMore.running} onclick={() => loadMore.run(shown)}>
                {t("profile.more")}
              </button>
            {/if}
          </section>
        {/if}
      {/snippet}
      {#snippet side()}
        {#if shown.head_to_head.length}
          <HeadToHead club={club.id} records={shown.head_to_head} />
        {/if}
        {#if club.organiser && member}
          <MemberTools {club} {member} {isMember} />
        {/if}
      {/snippet}
    </Columns>
  {:else}
    <Pending error={first.error} />
  {/if}
</ClubFrame>

<style>
  .rating {
    margin-right: 6px;
    font-size: 2.4rem;
    line-height: 1;
    letter-spacing: -0.03em;
  }
</style>
