<!-- @component Asks a player for whom a rematch keeps a seat. -->
<script lang="ts">
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { getTable } from "./context";
  import LeaveSeat from "./LeaveSeat.svelte";

  const { session } = getTable();
  const join = new Task(() => session.command("POST", "/join", {}));
  let declining = $state(false);
</script>

<button type="button" class="button" onclick={() => (declining = true)}>{t("decline")}</button>
<button type="button" class="button primary" onclick={join.run}>{t("join")}</button>
{#if declining}
  <LeaveSeat onclose={() => (declining = false)} />
{/if}
