<!-- @component A name is enough: asks for it, with the one button that leads on. -->
<script lang="ts">
  import { ensurePlayer, playerName, rename } from "../../lib/api/identity.svelte";
  import { t } from "../../lib/locales";
  import { Task } from "../../lib/ui/task.svelte";
  import { nextPerson } from "./people";

  /** With `newcomer` the name is that of somebody else than the device's player so far. */
  const { label, newcomer = false, onready }: { label: string; newcomer?: boolean; onready(): unknown } = $props();
  let name = $derived(newcomer ? "" : playerName.value);

  async function keepPlayer(wanted: string) {
    const edited = wanted !== playerName.value;
    await ensurePlayer();
    if (edited || !playerName.value) await rename(wanted);
  }

  const proceed = new Task(async (event: SubmitEvent) => {
    event.preventDefault();
    await (newcomer ? nextPerson : keepPlayer)(name);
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
