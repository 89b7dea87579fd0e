<!-- @component A name is enough: asks for it, with the one button that leads on. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { ensurePlayer, playerName, rename } from "../../lib/api/identity.svelte";
  import { t } from "../../lib/locales";
  import { Task } from "../../lib/ui/task.svelte";
  import { nextPerson } from "./people";

  interface Props {
    label: string;
    /** Whether the name is that of somebody else than the device's player so far. */
    newcomer?: boolean;
    /** Further fields. */
    children?: Snippet;
    onready(): unknown;
  }

  const { label, newcomer = false, children, onready }: Props = $props();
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
  {@render children?.()}
  <label class="field">
    <span>{t("name")}</span>
    <input class="input" required maxlength="40" autocomplete="given-name" bind:value={name}>
  </label>
  <button type="submit" class="button primary" disabled={proceed.running}>{label}</button>
</form>
