<script lang="ts">
  import { ApiError } from "../lib/api/http";
  import { language } from "../lib/i18n";
  import Failure from "../lib/ui/Failure.svelte";
  import Page from "../lib/ui/Page.svelte";
  import Spinner from "../lib/ui/Spinner.svelte";
  import { type GamesPageProps, gameTitle, loadBoard } from "../table/games";
  import { seatNames } from "../table/names";
  import { Session } from "../table/session.svelte";
  import { ongoing } from "../table/talk/visit.svelte";
  import CallBar from "./CallBar.svelte";
  import Finished from "./Finished.svelte";
  import { t } from "./locales";
  import Report from "./Report.svelte";
  import { Review } from "./review.svelte";

  const { params, games }: GamesPageProps = $props();
  const id = $derived(params.id ?? "");
  const review = $derived(new Review(id));
  const conversation = $derived(ongoing(id));

  async function open() {
    const session = await Session.open(id);
    return { session, ui: await loadBoard(games, session.view.game) };
  }

  $effect(() => review.follow(language.value));
</script>

<div class="review">
  <Page title={t("review")} wide>
    {#if conversation}
      <CallBar {conversation} />
    {/if}
    {#await open()}
      <Spinner />
    {:then { session, ui }}
      {const { game, seats, updated_at } = session.view}
      <div class="row">
        <p class="grow muted">
          {gameTitle(games, game)} · {seatNames(seats)} ·
          {new Date(1000 * (session.entries.at(-1)?.at ?? updated_at)).toLocaleDateString(language.value, {
            dateStyle: "long",
          })}
        </p>
        <a class="button" href="#/table/{id}">{t("table")}</a>
      </div>
      {#if review.error || review.view?.status === "failed"}
        <Failure error={review.error ?? new ApiError(t("error.review-failed"), "review-failed")} />
      {:else if review.view?.story}
        <Finished story={review.view.story} {session} {ui} />
        <Report story={review.view.story} written={review.view.model_report} onask={() => review.askForReport()} />
      {:else}
        <label class="card stack">
          {t("working")}
          <progress value={review.view?.progress ?? 0}></progress>
          <span class="muted small">{t("working.hint")}</span>
        </label>
      {/if}
    {:catch error}
      <Failure {error} />
    {/await}
  </Page>
</div>

<style>
  /* Ink on white paper, whatever the screen's theme. */
  @media print {
    :global(body:has(.review)) {
      --page: #fff;
      --surface: #fff;
      --line: #ccc;
      --text: #000;
      --muted: #444;
      font-size: 10.5pt;
    }

    .review :global(a.button) {
      display: none;
    }

    .review :global(.card) {
      padding: 0;
      border: 0;
    }
  }
</style>
