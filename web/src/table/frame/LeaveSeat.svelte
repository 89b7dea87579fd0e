<!-- @component Asks before a guest gives up their seats, or those reserved for them, ahead of the start. -->
<script lang="ts">
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { t } from "../locales";
  import { getTable } from "./context";

  const { onclose }: { onclose(): void } = $props();
  const { session } = getTable();

  async function leave() {
    for (const [index, seat] of session.view.seats.entries()) {
      if (seat.mine || seat.awaits_me) await session.ask("PUT", `/seats/${index}`, { kind: "invite" });
    }
    navigate("/", { replace: true });
  }
</script>

<Confirm title={t("seat.leave")} text={t("seat.leave.text")} onconfirm={leave} {onclose} />
