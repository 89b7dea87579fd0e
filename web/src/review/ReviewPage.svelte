<script lang="ts">
  import { ApiError } from "../shell/api";
  import { language } from "../shell/i18n";
  import type { PageProps } from "../shell/router.svelte";
  import Failure from "../shell/ui/Failure.svelte";
  import Page from "../shell/ui/Page.svelte";
  import Spinner from "../shell/ui/Spinner.svelte";
  import { gameTitle, loadBoard } from "../table/boards";
  import { seatNames } from "../table/names";
  import { Session } from "../table/session.svelte";
  import Finished from "./Finished.svelte";
  import { t } from "./locales";
  import Report from "./Report.svelte";
  import { Review } from "./review.svelte";

  const { params }: PageProps = $props();
  const id = $derived(params.id ?? "");
  const review = $derived(new Review(id));

  async function open() {
    const session = await Session.open(id);
    return { session, ui: await loadBoard(session.view.game) };
  }

  $effect(() => review.follow(language.value));
</script>

<div class="review">
  <Page title={t("review")} wide>
    {#await open()}
      <Spinner />
    {:then { session, ui }}
      {const { game, seats, updated_at } = session.view}
      <div class="row">
        <p class="grow muted">
          {gameTitle(game)} · {seatNames(seats)} ·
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
  progress {
    width: 100%;
  }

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

    .review :global(:is(header, a.button)) {
      display: none;
    }

    .review :global(.card) {
      padding: 0;
      border: 0;
    }
  }
</style>
