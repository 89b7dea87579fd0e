<!-- @component The open proposal, or the last one if somebody did not accept it. -->
<script lang="ts">
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { seatNames } from "../names";
  import { clockRule } from "../time";
  import type { View } from "../types";
  import { getTable } from "./context";

  const { proposal, declined = false }: { proposal: NonNullable<View["proposal"]>; declined?: boolean } = $props();
  const { session, replay, ui } = getTable();
  const { seats, clock, options, club } = $derived(session.view);
  const asked = $derived(proposal.waiting.some((seat) => seats[seat]?.mine));
  const undone = $derived(replay.line.filter(({ seq }) => seq > (proposal.back_to ?? Infinity)));

  const what = $derived.by(() => {
    if (proposal.kind === "adjudication") return ui.adjudication();
    if (proposal.kind !== "correspondence") return t(`proposal.${proposal.kind}`);
    return clockRule({ ...clock, kind: "correspondence", seconds: proposal.seconds ?? null });
  });

  const vote = new Task((agree: boolean) => session.command("POST", "/vote", { agree }));
</script>

{#if !declined}
  <div class="notice stack small" style:--gap="6px" style:--target="38px">
    <p role="alert">
      {t("proposal", { name: seatNames(seats, [proposal.seat]), what })}
      {#if undone.length}
        {t("proposal.undone", { count: undone.length })}
        {undone
          .map(
            (move) =>
              `${ui.describe(move, options, replay.line[replay.line.indexOf(move) - 1])} (${seatNames(seats, [move.seat])})`,
          )
          .join("; ")}.
      {/if}
      {proposal.kind === "takeback" && club && !club.unrated ? t("proposal.unrated") : ""}
      {asked ? "" : t("proposal.waiting", { names: seatNames(seats, proposal.waiting) })}
    </p>
    {#if asked}
      <div class="row">
        <button type="button" class="button grow" onclick={() => vote.run(false)}>{t("decline")}</button>
        <button type="button" class="button primary grow" onclick={() => vote.run(true)}>{t("agree")}</button>
      </div>
    {:else if seats[proposal.seat]?.mine}
      <button type="button" class="button" onclick={() => vote.run(false)}>{t("withdraw")}</button>
    {/if}
  </div>
{:else if !asked}
  <p class="notice small" role="status">{t("proposal.declined", { name: seatNames(seats, proposal.waiting), what })}</p>
{/if}
