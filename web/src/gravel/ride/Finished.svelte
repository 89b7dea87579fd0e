<!-- @component The guide's own ride, afterwards. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { hasServer } from "../../lib/api/site.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { exploredRides } from "../after/explored";
  import RideStory from "../after/RideStory.svelte";
  import { invitationPath } from "../follow/invitation";
  import { t } from "../locales";
  import { offerFile } from "../ui/files";
  import { planningPath } from "../ui/title";
  import { calibrate } from "./calibrate";
  import DeleteRide from "./DeleteRide.svelte";
  import { saveRoute } from "./files";
  import type { Session } from "./session.svelte";
  import UploadState from "./UploadState.svelte";

  const { session }: { session: Session } = $props();
  const { head } = $derived(session.ride);
  let open = $state<"share" | "delete" | null>(null);

  const practice = $derived(Boolean(head.map?.practice));

  async function explore() {
    const rides = await exploredRides(practice);
    const own = rides.find(({ ride }) => ride.id === session.ride.id);
    return own && { fresh: own.fresh, others: rides.filter((each) => each !== own).map((each) => each.track) };
  }

  function saveRecord() {
    const record = { ...head, entries: session.entries, result: session.entries.at(-1)?.status };
    offerFile(head.settings.name, "json", JSON.stringify(record));
  }

  onMount(() => void attempt(() => calibrate(session)));
</script>

{#await Promise.all([session.story(), explore()])}
  <Spinner />
{:then [story, explored]}
  <RideStory
    {head}
    {story}
    {explored}
    tiles={session.tiles}
    formats={session.formats}
    onexport={(format) => saveRoute(session, "ride", format)}
  >
    <UploadState {session} />
    <div class="row">
      {#if hasServer}
        <button type="button" class="button grow" onclick={() => (open = "share")}>{t("after.share")}</button>
      {/if}
      <button type="button" class="button grow" onclick={saveRecord}>{t("after.record")}</button>
    </div>
    {#if explored}
      <a class="button" href="#/gravel/explored{practice ? "?practice" : ""}">{t("explored.title")}</a>
    {/if}
    <a class="button" href="#{planningPath(session.ride)}">{t("menu.again")}</a>
    <div class="row">
      {#if session.can("undo")}
        <button type="button" class="button quiet grow" onclick={() => attempt(() => session.reopen())}>
          {t("after.reopen")}
        </button>
      {/if}
      <button type="button" class="button quiet danger grow" onclick={() => (open = "delete")}>
        {t("delete.title")}
      </button>
    </div>
  </RideStory>
{:catch error}
  <Failure {error} />
{/await}

{#if open === "share"}
  <Dialog title={t("after.share")} onclose={() => (open = null)}>
    <Share path={invitationPath(session.ride)} label={t("invite.link")} />
    <p class="muted small">{t("invite.private")}</p>
  </Dialog>
{:else if open === "delete"}
  <DeleteRide ride={session.ride} onclose={() => (open = null)} />
{/if}
