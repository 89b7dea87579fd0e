/** Saving the app for offline use: the page's side of the service worker. */
import { hasServer } from "../api/site.svelte";
import { Stored } from "../stored.svelte";
import type { SaveReport } from "./app-cache";
import { installed } from "./installation.svelte";

const ANSWER_MS = 5000;
const RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60_000;

export const offline = $state({
  /** Whether the whole app is on this device, and works with no signal. */
  saved: false,
  /** How much has arrived, from 0 to 1, while it is being saved. */
  share: null as number | null,
  /** Saving goes on by itself after `network`, and has ended after the others. */
  trouble: null as SaveReport["trouble"] | "insecure" | "unsupported" | null,
  /** Whether a newer version is saved than this page runs. */
  outdated: false,
});

/** Outlasts the page, so that saving goes on at the next visit. */
const wanted = new Stored("offline.wanted", false);

const isPossible = () => import.meta.env.PROD && "serviceWorker" in navigator;
const register = () => navigator.serviceWorker.register("service-worker.js");

export async function startServiceWorker(): Promise<void> {
  addEventListener("appinstalled", () => saveAppOffline());
  if (isPossible()) {
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data.open) location.hash = data.open;
    });
    const registering = register().catch(() => undefined);
    addEventListener("online", async () => (await registering)?.update().catch(() => {}));
    const mark = await caches.match("saved-whole").catch(() => undefined);
    offline.saved = Boolean(mark && navigator.serviceWorker.controller);
  }
  if (offline.saved) navigator.serviceWorker.addEventListener("controllerchange", () => (offline.outdated = true));
  else if (!hasServer || wanted.value || installed.current) await saveAppOffline();
}

/** Store the whole app on this device, and keep it whole across updates. `offline` tells how it goes. */
export async function saveAppOffline(): Promise<void> {
  if (offline.saved || offline.share !== null) return;
  offline.trouble = isPossible() ? null : isSecureContext ? "unsupported" : "insecure";
  if (offline.trouble) return;
  wanted.value = true;
  offline.share = 0;
  for (let pause = RETRY_MS; ; pause = Math.min(1.5 * pause, LONGEST_RETRY_MS)) {
    offline.trouble = await saveUntilTrouble();
    if (offline.trouble !== "network") break;
    await new Promise((resume) => {
      setTimeout(resume, pause);
      addEventListener("online", resume, { once: true });
    });
  }
  offline.share = null;
  offline.saved = !offline.trouble;
  if (offline.saved) void askToPersist();
}

/** Without this a browser may clear a site's storage when space runs short. Returns whether it has agreed. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

async function saveUntilTrouble(): Promise<typeof offline.trouble> {
  let worker: ServiceWorker | null;
  try {
    const registration = await register();
    if (!registration) return "unsupported";
    worker = await newestWorker(registration);
  } catch (error) {
    return error instanceof TypeError ? "network" : "unsupported";
  }
  while (worker?.state === "activated") {
    const report = await ask(worker);
    if (!report) continue;
    if (report.saved) return null;
    if (report.share > (offline.share ?? 0)) Object.assign(offline, { share: report.share, trouble: null });
    if (report.trouble) return report.trouble;
  }
  return "network";
}

async function newestWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  await registration.update().catch(() => {});
  const coming = registration.installing ?? registration.waiting ?? registration.active;
  while (coming && coming.state !== "activated" && coming.state !== "redundant") {
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  return registration.active;
}

/** Null if the browser has ended the worker meanwhile. The next message starts it again. */
function ask(worker: ServiceWorker): Promise<SaveReport | null> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("save", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS, null);
  });
}
