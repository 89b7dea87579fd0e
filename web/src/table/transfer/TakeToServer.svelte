<!-- @component Says that a game is on this device, and takes it to a server. -->
<script lang="ts">
  import { hasServer, serverAnswers } from "../../lib/api/site.svelte";
  import { t as common } from "../../lib/locales";
  import { Stored } from "../../lib/stored.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { Session } from "../session.svelte";
  import { t } from "./locales";
  import { takeToOwnServer, takeToServerAt } from "./take";

  const { session }: { session: Session } = $props();
  const address = new Stored("games.server", "");
  const take = new Task(() => (hasServer ? takeToOwnServer(session) : takeToServerAt(address.value, session)));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    take.run();
  }
</script>

<form class="notice stack small" style:--gap="8px" onsubmit={submit}>
  <p><b>{t("here")}</b></p>
  {#if !hasServer}
    <label class="field">
      <span>{t("address")}</span>
      <input
        class="input"
        inputmode="url"
        autocapitalize="off"
        autocomplete="url"
        required
        placeholder="zugwerk.example.org"
        bind:value={address.value}
      >
    </label>
  {/if}
  <button type="submit" class="button" disabled={take.running || (hasServer && !serverAnswers())}>
    {t(hasServer ? "take" : "take.other")}
  </button>
  <p>{hasServer && !serverAnswers() ? common("error.unreachable") : t(hasServer ? "take.hint" : "take.other.hint")}</p>
</form>
