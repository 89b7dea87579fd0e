/** The page's side of the service worker. */
import { hasServer } from "../api/site.svelte";
import { t } from "../locales";

export type SaveReport = { share: number } | { done: true } | { failed: true };

/** `saved` says that the whole app is on this device, and works with no signal. */
export const offline = $state({ saved: false });

const register = () => navigator.serviceWorker.register("service-worker.js");

export function startServiceWorker(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  (hasServer ? register() : saveAppOffline(() => {})).catch(() => {});
  caches.match("saved-whole").then((mark) => (offline.saved ||= Boolean(mark)));
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data.open) location.hash = data.open;
  });
}

/** Store the whole app on this device, and keep it whole across updates. `onProgress` gets a share from 0 to 1. */
export async function saveAppOffline(onProgress: (share: number) => void): Promise<void> {
  if (!("serviceWorker" in navigator)) throw new Error(t(isSecureContext ? "offline.unsupported" : "offline.insecure"));
  const worker = await newestWorker();
  const { port1, port2 } = new MessageChannel();
  await new Promise<void>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<SaveReport>) => {
      if ("share" in data) onProgress(data.share);
      else if ("done" in data) resolve();
      else reject(new Error(t("offline.failed")));
    };
    worker.postMessage("save", [port2]);
  });
  offline.saved = true;
  // Without this a browser may clear its storage when space runs short.
  navigator.storage?.persist?.().catch(() => {});
}

async function newestWorker(): Promise<ServiceWorker> {
  const registration = await register().catch(() => undefined);
  await registration?.update().catch(() => {});
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && coming.state !== "activated" && coming.state !== "redundant") {
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  if (!registration?.active) throw new Error(t("offline.failed"));
  return registration.active;
}
