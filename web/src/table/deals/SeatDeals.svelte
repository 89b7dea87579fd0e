<!-- @component In a seat's dialog: its pacts and feud, and what this device's player can offer it. -->
<script lang="ts">
  import { Task } from "../../lib/ui/task.svelte";
  import { seatNames } from "../names";
  import type { Session } from "../session.svelte";
  import type { Deal } from "../types";
  import { t } from "./locales";
  import { named, pactsOf, tiesOf, tieText } from "./ties";

  interface Props {
    session: Session;
    partner: number;
    /** The seats that are still in the game. */
    playing: number[];
    ondone(): void;
  }

  const { session, partner, playing, ondone }: Props = $props();
  const { seats, to_move, status } = $derived(session.view);
  const ties = $derived(tiesOf(session.deals, partner));
  const own = $derived(playing.filter((index) => seats[index]?.mine));
  const seat = $derived(own.find((index) => index === to_move) ?? own[0] ?? partner);
  const thirds = $derived(playing.filter((index) => index !== seat && index !== partner));
  const isOpen = $derived(status === "playing" || status === "paused");
  const pacts = $derived(pactsOf(session.deals, seat, partner));
  const offer = $derived(session.deals?.offers.find((it) => !it.answer && it.seat === seat && it.to === partner));
  const standing = $derived([offer, ...pacts.filter((pact) => pact.kind !== "mercy")]);
  const targets = $derived([null, ...thirds].filter((target) => !standing.some((it) => it?.target === target)));

  const { run } = new Task(async (act: Deal["act"], target?: number | null) => {
    await session.deal("", { act, seat, partner, target });
    ondone();
  });
</script>

{#if ties.length}
  <ul class="plain row" style:gap="4px">
    {#each ties as tie (tie)}
      <li class={["chip", { warning: tie.kind === "feud" }]}>
        {[tieText(seats, tie), tie.rounds && t("tie.left", { count: tie.rounds })].filter(Boolean).join(" · ")}
      </li>
    {/each}
  </ul>
{/if}
{#if isOpen && seat !== partner && playing.includes(partner) && thirds.length}
  <section class="stack" style:--gap="6px">
    <h3>{own.length > 1 ? t("deals.for", { name: seatNames(seats, [seat]) }) : t("deals")}</h3>
    <p class="muted small">{t("deals.hint")}</p>
    {#each targets as target (target)}
      <button type="button" class="button" onclick={() => run("offer", target)}>
        {t(target === null ? "offer.truce" : "offer.attack", named(seats, partner, target))}
      </button>
    {/each}
    {#if offer}
      <button type="button" class="button" onclick={() => run("withdraw")}>{t("withdraw")}</button>
    {/if}
    {#if pacts.length}
      <button type="button" class="button danger" onclick={() => run("end")}>{t("end")}</button>
    {/if}
  </section>
{/if}

<style>
  li,
  button {
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
