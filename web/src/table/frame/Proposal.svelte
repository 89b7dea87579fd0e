<script lang="ts">
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { seatNames } from "../names";
  import { clockRule } from "../time";
  import type { View } from "../types";
  import { getTable } from "./context";

  const { proposal }: { proposal: NonNullable<View["proposal"]> } = $props();
  const { session, ui } = getTable();
  const { seats, clock } = $derived(session.view);
  const asked = $derived(proposal.waiting.some((seat) => seats[seat]?.mine));

  const what = $derived.by(() => {
    if (proposal.kind === "adjudication") return ui.adjudication();
    if (proposal.kind !== "correspondence") return t(`proposal.${proposal.kind}`);
    return clockRule({ ...clock, kind: "correspondence", seconds: proposal.seconds ?? null });
  });

  function vote(agree: boolean) {
    attempt(() => session.command("POST", "/vote", { agree }));
  }
</script>

<div class="notice stack small" style:--gap="6px" style:--target="38px">
  <p role="alert">
    {t("proposal", { name: seatNames(seats, [proposal.seat]), what })}
    {asked ? "" : t("proposal.waiting", { names: seatNames(seats, proposal.waiting) })}
  </p>
  {#if asked}
    <div class="row">
      <button type="button" class="button grow" onclick={() => vote(false)}>{t("decline")}</button>
      <button type="button" class="button primary grow" onclick={() => vote(true)}>{t("agree")}</button>
    </div>
  {:else if seats[proposal.seat]?.mine}
    <button type="button" class="button" onclick={() => vote(false)}>{t("withdraw")}</button>
  {/if}
</div>
