<!-- @component The offer or the character's question that waits for this device, with buttons for the answer. -->
<script lang="ts">
  import { Task } from "../../lib/ui/task.svelte";
  import { seatNames } from "../names";
  import type { Conversation } from "../talk/conversation.svelte";
  import type { Deal, Deals } from "../types";
  import { t } from "./locales";
  import { named } from "./ties";

  interface Asking {
    text: string;
    /** The last one is the no. */
    answers: { label: string; deal: Deal }[];
  }

  const READING_MS = 800;
  const YES = { attack: "offer", truce: "offer", cancel: "end", threat: "threaten" } as const;

  const { conversation, playing }: { conversation: Conversation; playing: number[] } = $props();
  const session = $derived(conversation.session);
  const seats = $derived(session.view.seats);
  // The next question appears under the finger that has answered this one, and has to be read first.
  const answer = new Task(async (deal: Deal) => {
    await session.deal("", deal);
    await new Promise((resume) => setTimeout(resume, READING_MS));
  });

  const asking = $derived.by(() => {
    const { offers = [], questions = [] } = session.deals ?? {};
    const offer = offers.find((it) => !it.answer && seats[it.to]?.mine && !conversation.isMuted(it.seat));
    const question = questions.find((it) => seats[it.seat]?.mine && !conversation.isMuted(it.asker));
    return offer ? ofOffer(offer) : question && ofQuestion(question);
  });

  function ofOffer({ seat: partner, to: seat, target }: Deals["offers"][number]): Asking {
    const names = { name: seatNames(seats, [seat]), ...named(seats, partner, target) };
    return {
      text: t(target === null ? "offered.truce" : "offered.attack", names),
      answers: (["accept", "decline"] as const).map((act) => ({ label: t(act), deal: { act, seat, partner, target } })),
    };
  }

  function ofQuestion({ seat, asker: partner, intent, target }: Deals["questions"][number]): Asking {
    const asksWhom = intent === "attack" && target === null;
    const targets = asksWhom ? playing.filter((index) => index !== seat && index !== partner) : [target];
    return {
      text: t(`ask.${asksWhom ? "whom" : intent}`, named(seats, partner, target)),
      answers: [
        ...targets.map((chosen) => ({
          label: asksWhom ? named(seats, partner, chosen).target : t("yes"),
          deal: { act: YES[intent], seat, partner, target: chosen },
        })),
        { label: t(asksWhom ? "nobody" : "no"), deal: { act: "decline", seat, partner } },
      ],
    };
  }
</script>

{#if asking}
  <div class="notice small row">
    <p role="status">{asking.text}</p>
    {#each asking.answers as { label, deal } (deal)}
      <button
        type="button"
        class={["button", { primary: deal.act !== "decline" }]}
        disabled={answer.running}
        onclick={() => answer.run(deal)}
      >
        <span class="ellipsis">{label}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .notice {
    --target: 36px;
    gap: 4px;
    padding: 6px 8px;
  }

  p {
    flex: 100 1 auto;
    overflow-wrap: anywhere;
  }

  button {
    flex: auto;
    max-width: 100%;
    padding-inline: 8px;
    font-size: inherit;
  }
</style>
