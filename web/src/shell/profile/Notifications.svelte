<!-- @component Web Push for this device, or why it cannot be had. -->
<script lang="ts">
  import { request } from "../api";
  import { language } from "../i18n";
  import { ensurePlayer } from "../identity.svelte";
  import { askServer } from "../site.svelte";
  import { attempt } from "../toasts.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "./locales";

  const possible = "PushManager" in window && "serviceWorker" in navigator;
  const hint = $derived(t(possible ? "push.hint" : isSecureContext ? "push.install" : "push.insecure"));
  const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;
  let on = $state(false);

  async function tellServer(subscription: PushSubscription) {
    await ensurePlayer();
    await request("POST", "push/subscribe", { ...subscription.toJSON(), language: language.value });
  }

  async function subscribe() {
    if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push.denied"));
    const options = { userVisibleOnly: true, applicationServerKey: (await askServer()).push_key };
    const subscription = await (await pushManager()).subscribe(options).catch(() => {
      throw new Error(t("push.failed"));
    });
    await tellServer(subscription);
  }

  async function unsubscribe() {
    const subscription = await (await pushManager()).getSubscription();
    await subscription?.unsubscribe();
    if (subscription) await request("POST", "push/unsubscribe", { endpoint: subscription.endpoint });
  }

  async function change(wanted: boolean) {
    if (!(await attempt(wanted ? subscribe : unsubscribe))) on = false;
  }

  /** The player or the language may have changed since this device subscribed. */
  async function renew() {
    const subscription = await (await pushManager()).getSubscription();
    if (subscription) await tellServer(subscription);
    on = subscription !== null;
  }

  $effect(() => {
    if (possible && language.value) renew().catch(() => {});
  });
</script>

<Switch label={t("push")} {hint} disabled={!possible} bind:checked={on} onchange={change} />
