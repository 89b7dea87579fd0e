<!-- @component Asks before a move that attacks a partner. The server says whether one does. -->
<script lang="ts">
  import type { Schemas } from "../../lib/api/schemas";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import type { Session } from "../session.svelte";
  import { t } from "./locales";
  import { named, pactsOf } from "./ties";

  /** The mover's clock runs meanwhile. */
  const PATIENCE_MS = 3000;

  const { session }: { session: Session } = $props();
  let asking = $state.raw<{ text: string; seq: number; answer(go: boolean): void } | null>(null);
  let busy = false;

  /** Whether to make the move now. */
  export async function allows(action: string): Promise<boolean> {
    const { seq, to_move } = session.view;
    // Without the socket, a pact may have been made that this device has not heard of.
    if (session.presence && !pactsOf(session.deals, to_move ?? -1).length) return true;
    if (busy) return false;
    busy = true;
    const text = await objection(action, to_move ?? -1);
    const go = !text || (await new Promise<boolean>((answer) => (asking = { text, seq, answer })));
    busy = false;
    asking = null;
    return go && session.view.seq === seq;
  }

  async function objection(action: string, seat: number): Promise<string> {
    const breaches = await Promise.race([
      session.ask<Schemas["Breach"][]>("GET", `/deals/breaches?${new URLSearchParams({ action })}`).catch(() => null),
      new Promise<null>((resume) => setTimeout(resume, PATIENCE_MS, null)),
    ]);
    if (!breaches) return pactsOf(session.deals, seat).length ? t("warning.unknown") : "";
    return breaches
      .map(({ partner, breaks }) => t(breaks ? "warning.breaks" : "warning.passes", named(session.view.seats, partner)))
      .join(" ");
  }

  $effect(() => {
    if (asking && asking.seq !== session.view.seq) asking.answer(false);
  });
</script>

{#if asking}
  <Confirm
    title={t("warning")}
    text={asking.text}
    onconfirm={() => asking?.answer(true)}
    onclose={() => asking?.answer(false)}
  />
{/if}
