/**
 * Keeps the app's files, and shows notifications.
 *
 * A first visit stores only what it has loaded anyway. Once the app is saved for offline use, it opens from here
 * without asking the network, and a new version takes over only when all of it has arrived.
 */
import { AppCache, type AppFile, PAGE, type SaveReport } from "./lib/device/app-cache";

/** `zugwerk site` puts its packs before this script, as `SITE_FILES`. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: AppFile[]; SITE_FILES?: AppFile[] };

const NETWORK_TIMEOUT_MS = 4000;
const REPORT_MS = 300;

const scope = self.registration.scope;
const app = new AppCache(scope, [...self.__WB_MANIFEST, ...(self.SITE_FILES ?? [])]);

self.addEventListener("install", (event) => event.waitUntil(app.install().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  if (path === PAGE) {
    event.respondWith(page(event.request));
    event.waitUntil(openPages().then((pages) => app.dropUnused(pages)));
  } else if (app.covers(path)) event.respondWith(app.file(path).catch(() => fetch(event.request)));
});

// A browser ends a worker in the middle of long work, so the page asks again and again until all is saved.
self.addEventListener("message", (event) => {
  const saving = app.saveWhole();
  const report = Promise.race([saving, after(REPORT_MS).then((): SaveReport => ({ share: app.share }))]);
  event.waitUntil(Promise.all([saving, report.then((message) => event.ports[0]?.postMessage(message))]));
});

self.addEventListener("push", (event) => {
  const { title, body, table } = event.data?.json() ?? {};
  const options = { body, tag: table, renotify: true, icon: "icon-192.png", data: `/table/${table}` };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

async function activate(): Promise<void> {
  await app.retireOthers(await openPages());
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  if (await app.isWhole()) return app.file(PAGE);
  const fresh = await Promise.race([fetch(request).catch(() => undefined), after(NETWORK_TIMEOUT_MS)]);
  return fresh && fresh.status < 500 ? fresh : app.file(PAGE);
}

async function openPages(): Promise<string[]> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}

function after(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const chosen = windows.find(({ url }) => url.endsWith(path)) ?? windows[0];
  chosen?.postMessage({ open: path });
  await (chosen ? chosen.focus() : self.clients.openWindow(`${scope}#${path}`));
}
