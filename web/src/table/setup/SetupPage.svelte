<script lang="ts">
  import { untrack } from "svelte";
  import { Draft } from "../../lib/draft.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import type { BoardUi, Setup } from "../board-ui";
  import { type GamesPageProps, gameTitle, loadBoard } from "../games";
  import { t } from "../locales";
  import SetupForm from "./SetupForm.svelte";

  const { params, query, games }: GamesPageProps = $props();
  const game = $derived(params.game ?? "");
  const address = $derived(query.toString());
  const draft = untrack(() => new Draft<{ address: string; setup: Setup } | null>(`setup.${game}`, null));

  async function asAddressed(ui: BoardUi, earlier?: Setup): Promise<Setup> {
    const setup = await ui.defaults(query, earlier);
    if (!query.has("listed")) return setup;
    const invites = setup.seats.some((seat) => seat.kind === "invite");
    const seats = setup.seats.map((seat) => (seat.kind === "bot" && !invites ? { kind: "invite" as const } : seat));
    return { ...setup, seats, listed: true, watchable: true };
  }

  async function open() {
    const ui = await loadBoard(games, game);
    const defaults = await asAddressed(ui);
    const kept = $state.snapshot(draft.value) as typeof draft.value;
    const earlier = kept && (kept.address === address ? kept.setup : await asAddressed(ui, kept.setup));
    return { ui, defaults, earlier };
  }
</script>

<Page title={t("setup", { game: gameTitle(games, game) })} wide>
  {#await open()}
    <Spinner />
  {:then { ui, defaults, earlier }}
    <SetupForm
      {game}
      {ui}
      {defaults}
      {earlier}
      onchange={(setup) => (draft.value = setup && { address, setup })}
      onopened={() => draft.forget()}
    />
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
