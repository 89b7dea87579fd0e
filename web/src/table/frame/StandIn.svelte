<!-- @component Offers a computer in place of the person to move, once they have been gone for long enough. -->
<script lang="ts">
  import { server } from "../../lib/api/site.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { getTable } from "./context";

  const { session } = getTable();
  const call = new Task(() => session.command("POST", "/stand-in"));
  let overdue = $state(false);

  const vanished = $derived.by(() => {
    const { seats, to_move, status, clock } = session.view;
    const mover = seats[to_move ?? -1];
    if (!mover || status !== "playing" || clock.kind === "correspondence" || !seats.some((seat) => seat.mine)) {
      return false;
    }
    const connected = session.presence?.seats.includes(to_move ?? -1) ?? true;
    return mover.kind !== "bot" && !mover.mine && !mover.stand_in && !connected;
  });

  $effect(() => {
    overdue = false;
    const standInAfter = server()?.stand_in_after;
    if (!vanished || standInAfter === undefined) return;
    const due = session.received + (standInAfter - session.view.turn_seconds + 0.2) * 1000;
    const timer = setTimeout(() => (overdue = true), due - performance.now());
    return () => clearTimeout(timer);
  });
</script>

{#if overdue}
  <button type="button" class="button" onclick={call.run}>
    {t("stand-in")}
  </button>
{/if}
