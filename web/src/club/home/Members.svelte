<!-- @component The members by their rating in one game, each to be challenged in one tap. -->
<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";

  const pace = new Stored("club.pace", "");
  const rated = new Stored("club.rated", true);
</script>

<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import { request } from "../../lib/api/http";
  import { language } from "../../lib/i18n";
  import { Resource } from "../../lib/resource.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t as table } from "../../table/club/locales";
  import type { Games } from "../../table/games";
  import { formatLine, loadFormats, shortClock } from "../../table/lobby/formats";
  import type { View } from "../../table/types";
  import { t } from "../model/locales";
  import type { Club, Member } from "../model/types";
  import { someNames } from "../model/words";
  import GameChoice, { chosenGame } from "../parts/GameChoice.svelte";

  const { games, club, here }: { games: Games; club: Club; here: Set<string> } = $props();
  const game = $derived(chosenGame(games, club));
  const known = new Resource(() => loadFormats(games));
  const formats = $derived(known.value?.filter((format) => format.game === game) ?? []);
  const format = $derived(formats.find((format) => format.pace === pace.value) ?? formats[0]);
  const ratings = $derived(new Map(club.ratings[game]?.map((rating) => [rating.member, rating])));
  const others = $derived(club.members.filter(({ id }) => id !== club.me && here.has(id)).map(({ name }) => name));
  const members = $derived(
    club.members.toSorted(
      (a, b) =>
        (ratings.get(b.id)?.rating ?? 0) - (ratings.get(a.id)?.rating ?? 0) ||
        a.name.localeCompare(b.name, language.value),
    ),
  );

  function notes({ id, organiser }: Member): string {
    const count = ratings.get(id)?.games;
    const isHere = id === club.me ? t("you") : here.has(id) && t("member.here");
    return [isHere, organiser && t("organiser"), count && t("member.games", { count })].filter(Boolean).join(" · ");
  }

  const challenge = new Task(async (member: string) => {
    const body = { member, format: format?.name, rated: rated.value };
    navigate(`/table/${(await request<View>("POST", `clubs/${club.id}/challenges`, body)).id}`);
  });
</script>

<section class="card stack" aria-label={t("members", { count: members.length })}>
  <h2>{t("members", { count: members.length })}</h2>
  <p class="muted small">{others.length ? t("members.here", { names: someNames(others) }) : t("members.alone")}</p>
  <GameChoice {games} {club} />
  <ol class="plain">
    {#each members as member (member.id)}
      {const rating = $derived(ratings.get(member.id))}
      <li class="row nowrap">
        <a class="row nowrap grow" href="#/club/{club.id}/member/{member.id}">
          <Avatar id={member.id} name={member.name} here={here.has(member.id)} />
          <span class="grow">
            <b>{member.name}</b>
            <span class="muted small">{notes(member)}</span>
          </span>
          {#if rating}
            <span class="rating figures">{rating.rating}{rating.provisional ? "?" : ""}</span>
          {/if}
        </a>
        {#if member.id === club.me || !format}
          <span class="gap"></span>
        {:else}
          <IconButton
            icon={Swords}
            size={18}
            tooltip
            label={t("challenge", { name: member.name })}
            disabled={challenge.running}
            onclick={() => challenge.run(member.id)}
          />
        {/if}
      </li>
    {/each}
  </ol>
  {#if [...ratings.values()].some(({ provisional }) => provisional)}
    <p class="muted small">{t("ratings.note")}</p>
  {/if}
  {#if format && members.length > 1}
    <details>
      <summary class="small">
        {t("challenge.terms")}:
        <span class="muted">{formatLine(format)} · {table(rated.value ? "rated" : "unrated.friendly")}</span>
      </summary>
      <div class="stack">
        <select
          class="input"
          aria-label={t("challenge.pace")}
          bind:value={() => format.pace, (to) => (pace.value = to)}
        >
          {#each formats as each (each.name)}
            <option value={each.pace}>{shortClock(each)} · {each.note()}</option>
          {/each}
        </select>
        <Switch label={t("event.rated")} bind:checked={rated.value} />
      </div>
    </details>
  {/if}
</section>

<style>
  p {
    margin-top: -6px;
    overflow-wrap: anywhere;
  }

  ol {
    --target: 40px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;

    & :global(button) {
      color: var(--accent);
    }
  }

  a {
    gap: 8px;
    color: inherit;
    line-height: 1.25;
    text-decoration: none;

    &:hover {
      color: var(--accent);
    }
  }

  b {
    display: block;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .rating {
    font-weight: 620;
  }

  @media (width < 360px) {
    a {
      font-size: 0.875rem;
    }
  }

  .gap {
    flex: none;
    width: var(--target);
  }

  details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding-bottom: 0;
    min-height: 36px;
  }
</style>
