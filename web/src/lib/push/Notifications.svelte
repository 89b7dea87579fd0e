<!-- @component Web Push for this device, or why it cannot be had. -->
<script lang="ts">
  import { serverAnswers } from "../api/site.svelte";
  import { t as common } from "../locales";
  import Switch from "../ui/Switch.svelte";
  import { attempt } from "../ui/toasts.svelte";
  import { t } from "./locales";
  import { canPush, isSubscribed, renew, subscribe, unsubscribe } from "./push.svelte";

  const label = $derived(serverAnswers() ? t("push") : `${t("push")} (${common("needs-server")})`);
  const hint = $derived(t(canPush ? "push.hint" : isSecureContext ? "push.install" : "push.insecure"));
  let on = $derived(isSubscribed() ?? false);

  async function change(wanted: boolean) {
    await attempt(wanted ? subscribe : unsubscribe);
    on = isSubscribed() ?? false;
  }

  $effect(renew);
</script>

<Switch {label} {hint} disabled={!canPush || !serverAnswers()} bind:checked={on} onchange={change} />
