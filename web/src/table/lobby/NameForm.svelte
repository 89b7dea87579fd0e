<!-- @component A name is enough: asks for it, with the one button that leads on. -->
<script lang="ts">
  import { ensurePlayer, playerName, rename } from "../../lib/api/identity.svelte";
  import { t } from "../../lib/locales";
  import { Task } from "../../lib/ui/task.svelte";

  const { label, onready }: { label: string; onready(): unknown } = $props();
  let name = $state(playerName.value);

  const proceed = new Task(async (event: SubmitEvent) => {
    event.preventDefault();
    await (name === playerName.value ? ensurePlayer() : rename(name));
    await onready();
  });
</script>

<form class="stack" onsubmit={proceed.run}>
  <label class="field">
    <span>{t("name")}</span>
    <input class="input" required maxlength="40" autocomplete="given-name" bind:value={name}>
  </label>
  <button type="submit" class="button primary" disabled={proceed.running}>{label}</button>
</form>
