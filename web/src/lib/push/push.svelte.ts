/** Web Push for this device. */
import { request } from "../api/http";
import { requestAsPlayer } from "../api/identity.svelte";
import { askServer } from "../api/site.svelte";
import { language } from "../i18n";
import { t } from "./locales";

export const canPush = "PushManager" in window && "serviceWorker" in navigator;

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;
let subscribed = $state<boolean | null>(null);

/** Null until `renew` has found out. */
export function isSubscribed(): boolean | null {
  return subscribed;
}

export async function subscribe(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push.denied"));
  const options = { userVisibleOnly: true, applicationServerKey: (await askServer()).push_key };
  const subscription = await (await pushManager()).subscribe(options).catch(() => {
    throw new Error(t("push.failed"));
  });
  await tellServer(subscription);
  subscribed = true;
}

export async function unsubscribe(): Promise<void> {
  const subscription = await (await pushManager()).getSubscription();
  await subscription?.unsubscribe();
  subscribed = false;
  if (subscription) await request("POST", "push/unsubscribe", { endpoint: subscription.endpoint });
}

/** The player or the language may have changed since this device subscribed. As an effect, it follows the language. */
export function renew(): void {
  if (!canPush || !language.value) return;
  pushManager()
    .then(async (manager) => {
      const subscription = await manager.getSubscription();
      if (subscription) await tellServer(subscription);
      subscribed = subscription !== null;
    })
    .catch(() => {});
}

async function tellServer(subscription: PushSubscription): Promise<void> {
  await requestAsPlayer("POST", "push/subscribe", { ...subscription.toJSON(), language: language.value });
}
