<script lang="ts">
  import { ApiError } from "../lib/api/http";
  import { language } from "../lib/i18n";
  import Failure from "../lib/ui/Failure.svelte";
  import Screen from "../lib/ui/Screen.svelte";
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

  const { params, query, games }: GamesPageProps = $props();
  const id = $derived(params.id ?? "");
  const review = $derived(new Review(id));
  const first = $derived(/^\d+$/.test(query.get("move") ?? "") ? Number(query.get("move")) : null);
  const conversation = $derived(ongoing(id));

  async function open() {
    const session = await Session.open(id);
    return { session, ui: await loadBoard(games, session.view.game) };
  }

  $effect(() => review.follow(language.value));
</script>

<div class="review">
  <Screen title={t("review")}>
    {#snippet actions()}
      <a class="button quiet small" href="#/table/{id}">{t("table")}</a>
    {/snippet}
    <div class="scroller">
      {#if conversation}
        <CallBar {conversation} />
      {/if}
      {#await open()}
        <Spinner />
      {:then { session, ui }}
        {const { game, seats, updated_at } = session.view}
        {#snippet about()}
          <p class="muted small">
            {gameTitle(games, game)} · {seatNames(seats)} ·
            {new Date(1000 * (session.entries.at(-1)?.at ?? updated_at)).toLocaleDateString(language.value, {
              dateStyle: "long",
            })}
          </p>
        {/snippet}
        {#if review.error || review.view?.status === "failed"}
          <div class="alone">
            <Failure error={review.error ?? new ApiError(t("error.review-failed"), "review-failed")} />
          </div>
        {:else if review.view?.story}
          {const story = $derived(review.view.story)}
          <Finished {story} {session} {ui} {first}>
            <Report {story} written={review.view.model_report} onask={() => review.askForReport()} {about} />
          </Finished>
        {:else}
          <div class="alone stack">
            {@render about()}
            <label class="card stack">
              {t("working")}
              <progress value={review.view?.progress ?? 0}></progress>
              <span class="muted small">{t("working.hint")}</span>
            </label>
          </div>
        {/if}
      {:catch error}
        <div class="alone"><Failure {error} /></div>
      {/await}
    </div>
  </Screen>
</div>

<style>
  .scroller {
    position: relative;
    container-type: size;
    overflow-y: auto;
  }

  .alone {
    max-width: 560px;
    margin: 0 auto;
    padding: 12vh 16px 16px;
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

    .review :global(:is(.screen, main)),
    .scroller {
      display: block;
      height: auto;
      container-type: normal;
      overflow: visible;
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
