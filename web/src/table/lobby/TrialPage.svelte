<!-- @component A time trial for a class: the way in for everyone, and the ranking, large enough for a projector. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request, send } from "../../lib/api/http";
  import { ReconnectingSocket } from "../../lib/api/socket";
  import { download } from "../../lib/device/download";
  import { language } from "../../lib/i18n";
  import { navigate, rewriteAddress } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { GamesPageProps } from "../games";
  import { t } from "../locales";
  import type { Trial, View } from "../types";
  import Ranking from "./Ranking.svelte";
  import TrialCourse from "./TrialCourse.svelte";
  import TrialEntry from "./TrialEntry.svelte";

  const { params, query, games }: GamesPageProps = $props();
  const route = $derived(`trials/${params.id}`);
  let trial = $state.raw<Omit<Trial, "options"> | null>(null);
  let failure = $state.raw<unknown>(null);
  let deleting = $state(false);
  let newcomer = $state(untrack(() => query.has("next")));

  async function enter() {
    const run = await request<View>("POST", `${route}/runs`);
    rewriteAddress(`/trial/${params.id}`);
    navigate(`/table/${run.id}`);
  }

  const ownRun = new Task(enter);

  async function saveRanking() {
    download("ranking.csv", await (await send("GET", `${route}/ranking.csv?language=${language.value}`)).blob());
  }

  async function remove() {
    await request("DELETE", route);
    navigate("/", { replace: true });
  }

  // Connecting reads the token, so the socket is opened anew for each person at this device.
  $effect(() => {
    failure = null;
    const socket = new ReconnectingSocket<{ trial?: Omit<Trial, "options"> }>(() => `${route}/live?options=false`, {
      message: (event) => (trial = event.trial ?? trial),
      refused: (error) => (failure = error),
    });
    return () => socket.close();
  });
</script>

<Page title={t("trial")} wide>
  {#if failure || !trial}
    <Pending error={failure} />
  {:else}
    <div class="columns">
      <section class="card stack">
        {#if trial.host && !newcomer}
          <p>{t("trial.scan")}</p>
          <Share path="/trial/{trial.id}" label={t("invite.link")} />
          <button type="button" class="button" disabled={ownRun.running} onclick={ownRun.run}>
            {t("trial.start")}
          </button>
          <button type="button" class="button" onclick={() => attempt(saveRanking)}>{t("trial.csv")}</button>
          <button type="button" class="button danger" onclick={() => (deleting = true)}>{t("trial.delete")}</button>
        {:else}
          <TrialEntry ranked={trial.ranking.some((rank) => rank.mine)} bind:newcomer onenter={enter} />
        {/if}
      </section>
      <div class="stack">
        <TrialCourse {games} {route} />
        <Ranking ranking={trial.ranking} />
      </div>
    </div>
  {/if}
</Page>

{#if deleting}
  <Confirm
    title={t("trial.delete")}
    text={t("trial.delete.text")}
    onconfirm={remove}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: 12px;

    @media (width >= 760px) {
      grid-template-columns: 360px minmax(0, 1fr);
    }
  }
</style>
