<script lang="ts">
  import type { PageProps } from "../../shell/router.svelte";
  import Failure from "../../shell/ui/Failure.svelte";
  import Page from "../../shell/ui/Page.svelte";
  import Spinner from "../../shell/ui/Spinner.svelte";
  import { gameTitle, loadBoard } from "../boards";
  import { t } from "../locales";
  import SetupForm from "./SetupForm.svelte";

  const { params, query }: PageProps = $props();
  const game = $derived(params.game ?? "");
  const trial = $derived(query.has("trial"));

  async function open() {
    const ui = await loadBoard(game);
    const defaults = await ui.defaults(query);
    if (!query.has("listed")) return { ui, defaults };
    const seats = defaults.seats.map((seat) => (seat.kind === "bot" ? { kind: "invite" as const } : seat));
    return { ui, defaults: { ...defaults, seats, listed: true, watchable: true } };
  }
</script>

<Page title={t(trial ? "setup.trial" : "setup", { game: gameTitle(game) })} wide>
  {#await open()}
    <Spinner />
  {:then { ui, defaults }}
    <SetupForm {game} {ui} {defaults} {trial} />
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
