<!-- @component Asks which way is blocked, where the GPS cannot tell. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { faceRange, length } from "../ui/format";
  import CueIcon from "./CueIcon.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const { leg, junction } = $derived(session.view);

  const choices = $derived.by(() => {
    if (!leg.length) {
      const options = junction?.arms.filter((arm) => arm.role === "option") ?? [];
      return options.map((way) => ({
        way,
        note: faceRange(way.faces),
        block: () => session.act({ type: "blocked", arm: way.arm }),
      }));
    }
    let metres = 0;
    return leg
      .filter((step) => step.leg === leg[0]?.leg)
      .map((way, steps) => {
        const note = steps ? t("blocked.after", { length: length(metres) }) : t("blocked.here");
        metres += way.metres;
        return { way, note, block: () => session.blockAfter(steps) };
      });
  });

  function choose(block: () => Promise<void>) {
    void attempt(block);
    onclose();
  }
</script>

<Dialog title={t("blocked.title")} {onclose}>
  {#each choices as { way, note, block }, index (index)}
    <button type="button" class="glove" onclick={() => choose(block)}>
      <CueIcon cue={{ at: 0, kind: "turn", turn: way.turn, name: way.name, surface: way.surface }} size={28} />
      <span class="grow">{t(`turn.${way.turn}`)} · {way.name || t(`surface.${way.surface}`)}</span>
      <span class="figures">{note}</span>
    </button>
  {/each}
</Dialog>

<style>
  .grow {
    text-align: start;
  }
</style>
