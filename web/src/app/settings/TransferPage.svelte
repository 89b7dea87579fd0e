<!-- @component Makes this device the player who made the link. It asks first, since the present player is then gone from it. -->
<script lang="ts">
  import { request, token } from "../../lib/api/http";
  import { playerName, switchPlayer } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { t as common } from "../../lib/locales";
  import { navigate, type PageProps } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { toast } from "../../lib/ui/toasts.svelte";
  import { t } from "./locales";

  const { params }: PageProps = $props();

  const accept = new Task(async () => {
    const player = await request<Schemas["Credentials"]>("POST", "players/transfer", { code: params.code });
    switchPlayer(player.token, player.name);
    toast(t("transfer.done", { name: player.name }));
    navigate("/", { replace: true });
  });
</script>

<Page title={t("transfer.title")}>
  <div class="card stack">
    <p>{t("transfer.ask")}</p>
    {#if token.value}
      <p class="notice warning">{t("transfer.replaces", { name: playerName.value || common("guest") })}</p>
    {/if}
    <button type="button" class="button primary" disabled={accept.running} onclick={accept.run}>
      {t("transfer.accept")}
    </button>
  </div>
</Page>
