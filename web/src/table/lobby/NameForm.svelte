<!-- @component A name is enough: asks for it, with the one button that leads on. -->
<script lang="ts">
  import { ensurePlayer, playerName, rename } from "../../lib/api/identity.svelte";
  import { t } from "../../lib/locales";
  import { attempt } from "../../lib/ui/toasts.svelte";

  const { label, onready }: { label: string; onready(): unknown } = $props();
  let name = $state(playerName.value);
  let busy = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    await attempt(async () => {
      await (name === playerName.value ? ensurePlayer() : rename(name));
      await onready();
    });
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    <span>{t("name")}</span>
    <input class="input" required maxlength="40" autocomplete="given-name" bind:value={name}>
  </label>
  <button type="submit" class="button primary" disabled={busy}>{label}</button>
</form>
