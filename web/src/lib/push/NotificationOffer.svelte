<!-- @component Offers notifications to a device that can have them and has none. -->
<script lang="ts">
  import { attempt } from "../ui/toasts.svelte";
  import { t } from "./locales";
  import { isSubscribed, renew, subscribe } from "./push.svelte";

  let declined = $state(globalThis.Notification?.permission === "denied");

  $effect(renew);
</script>

{#if isSubscribed() === false && !declined}
  <div class="notice small row" style:--target="36px">
    <p style:width="100%">{t("push.offer")}</p>
    <button type="button" class="button grow" onclick={() => (declined = true)}>{t("push.later")}</button>
    <button type="button" class="button primary grow" onclick={() => attempt(subscribe)}>{t("push.accept")}</button>
  </div>
{/if}
