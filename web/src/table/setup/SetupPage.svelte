<script lang="ts">
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { type GamesPageProps, gameTitle, loadBoard } from "../games";
  import { t } from "../locales";
  import SetupForm from "./SetupForm.svelte";

  const { params, query, games }: GamesPageProps = $props();
  const game = $derived(params.game ?? "");
  const trial = $derived(query.has("trial"));

  async function open() {
    const ui = await loadBoard(games, game);
    const defaults = await ui.defaults(query);
    if (!query.has("listed")) return { ui, defaults };
    const seats = defaults.seats.map((seat) => (seat.kind === "bot" ? { kind: "invite" as const } : seat));
    return { ui, defaults: { ...defaults, seats, listed: true, watchable: true } };
  }
</script>

<Page title={t(trial ? "setup.trial" : "setup", { game: gameTitle(games, game) })} wide>
  {#await open()}
    <Spinner />
  {:then { ui, defaults }}
    <SetupForm {game} {ui} {defaults} {trial} />
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
