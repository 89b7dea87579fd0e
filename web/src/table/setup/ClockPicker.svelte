<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import type { BoardUi, Setup } from "../board-ui";
  import { t } from "../locales";
  import DaysPicker from "./DaysPicker.svelte";
  import DurationPicker from "./DurationPicker.svelte";

  type Clock = NonNullable<Setup["clock"]>;

  const USUAL: Record<Clock["kind"], Clock> = {
    none: { kind: "none" },
    move: { kind: "move", seconds: 60 },
    game: { kind: "game", seconds: 1200, increment: 10 },
    correspondence: { kind: "correspondence", seconds: 3 * 86_400 },
  };
  const MOVE_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600];
  const GAME_SECONDS = [1, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120].map((minutes) => minutes * 60);
  const INCREMENTS = [2, 5, 10, 15, 30, 60];

  /** `here` is whether the game is kept on this device, where nobody plays by correspondence. */
  let { clock = $bindable(), ui, here }: { clock: Clock | undefined; ui: BoardUi; here: boolean } = $props();
  const kind = $derived(clock?.kind ?? "none");
  const offered = $derived(
    Object.values(USUAL).filter((it) => !here || it.kind !== "correspondence" || it.kind === kind),
  );
  const mayLapse = $derived(kind !== "game" && clock?.seconds);
</script>

<Segmented
  label={t("clock")}
  options={offered.map(({ kind }) => ({ value: kind, label: t(`clock.kind.${kind}`) }))}
  value={kind}
  onchange={(chosen) => (clock = { ...USUAL[chosen] })}
/>
{#if clock?.kind === "move"}
  <DurationPicker label={t("clock.time.move")} bind:seconds={clock.seconds} choices={MOVE_SECONDS} />
{:else if clock?.kind === "game"}
  <div class="row">
    <DurationPicker label={t("clock.time.game")} bind:seconds={clock.seconds} choices={GAME_SECONDS} />
    <DurationPicker label={t("clock.increment")} bind:seconds={clock.increment} choices={INCREMENTS} none="–" />
  </div>
{:else if clock?.kind === "correspondence"}
  <DaysPicker bind:seconds={clock.seconds} />
{/if}
<p class="muted small">
  {t(`clock.hint.${kind}`)} {mayLapse ? t("clock.lapse", { sequel: ui.lapse() }) : ""}
  {here && kind !== "none" ? t("clock.here") : ""}
</p>
