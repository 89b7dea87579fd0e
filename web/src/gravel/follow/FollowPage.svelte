<!-- @component What the invitation's link opens: the invitation, then the ride as it goes, then its story. -->
<script lang="ts">
  import { request, send } from "../../lib/api/http";
  import { hasServer } from "../../lib/api/site.svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import RideStory from "../after/RideStory.svelte";
  import { t } from "../locales";
  import { servedTiles } from "../maps/served";
  import type { Story } from "../model/types";
  import { offerFile, type RouteFormat } from "../ui/files";
  import Following from "./Following.svelte";
  import { Feed } from "./feed.svelte";
  import InvitationCard from "./InvitationCard.svelte";
  import { readInvitation } from "./invitation";

  const { params, query }: PageProps = $props();
  const id = $derived(params.id ?? "");
  const code = $derived(query.get("code") ?? "");
  const invitation = $derived(readInvitation(id, query));
  const feed = new Feed();
  const ride = $derived(feed.ride);
  const done = $derived(ride?.entries.at(-1)?.status.phase === "done");
  const tiles = $derived(ride?.map ? servedTiles(ride.map, ride.head.map?.id ?? "") : null);
  const story = $derived(done ? request<Story>("POST", `gravel/rides/${id}/story`, { code }) : null);

  async function saveRoute(format: RouteFormat) {
    const answer = await send("POST", `gravel/rides/${id}/${format}`, { code });
    offerFile(ride?.head.settings.name ?? "", format, await answer.blob());
  }

  $effect(() => (hasServer ? feed.follow(id, code) : undefined));
</script>

{#if ride && story}
  {#await story}
    <Spinner />
  {:then told}
    <RideStory head={ride.head} story={told} {tiles} onexport={saveRoute} />
  {:catch error}
    <ErrorPage {error} />
  {/await}
{:else if ride}
  <Following {id} {ride} {tiles} connected={feed.state === "live"} />
{:else if feed.state === "connecting" && hasServer}
  <Spinner />
{:else if feed.state === "cancelled"}
  <Page title={t("follow.cancelled")}>
    <p class="notice warning" role="alert">{t("follow.cancelled.text")}</p>
  </Page>
{:else if invitation}
  <Page title={invitation.name}>
    {#if hasServer}
      <p class="notice warning" role="status">{t(feed.state === "missing" ? "follow.missing" : "follow.offline")}</p>
    {/if}
    <div class="card stack">
      <p>{t("invite.intro")}</p>
      <InvitationCard {invitation} />
    </div>
  </Page>
{:else}
  <ErrorPage error={t(feed.state === "offline" ? "follow.offline" : "error.gravel-no-ride")} />
{/if}
