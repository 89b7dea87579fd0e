/**
 * Keeps the app's files, and shows notifications.
 *
 * A first visit stores only what it has loaded anyway. Once the app is saved for offline use, it opens from here
 * without asking the network, and a new version takes over only when all of it has arrived.
 */
import type { SaveReport } from "./lib/device/offline.svelte";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const PAGE = "index.html";
/** An empty entry that marks a cache as holding the whole app. */
const WHOLE = "saved-whole";
const NETWORK_TIMEOUT_MS = 4000;

const manifest = self.__WB_MANIFEST;
const files = new Set(manifest.map(({ url }) => url));
const scope = self.registration.scope;
const cachePrefix = `zugwerk ${scope} `;
const current = cachePrefix + manifest.find(({ url }) => url === PAGE)?.revision;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  if (path === PAGE) event.respondWith(page(event.request));
  else if (files.has(path) || path.startsWith("assets/"))
    event.respondWith(file(path).catch(() => fetch(event.request)));
});

self.addEventListener("message", (event) => {
  const report = (message: SaveReport) => event.ports[0]?.postMessage(message);
  const saving = saveWhole((share) => report({ share }));
  event.waitUntil(
    saving.then(
      () => report({ done: true }),
      () => report({ failed: true }),
    ),
  );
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

async function install(): Promise<void> {
  const html = await (await file(PAGE)).text();
  await Promise.all([...files].filter((path) => html.includes(path)).map(file));
  if (await caches.match(WHOLE)) await saveWhole(() => {});
  await self.skipWaiting();
}

/** The version before this one stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function saveWhole(onProgress: (share: number) => void): Promise<void> {
  let done = 0;
  await Promise.all([...files].map((path) => file(path).then(() => onProgress(++done / files.size))));
  await (await caches.open(current)).put(WHOLE, new Response());
}

async function page(request: Request): Promise<Response> {
  if (await caches.match(WHOLE, { cacheName: current })) return file(PAGE);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : file(PAGE);
}

/** A file of the app, stored from now on. One in `assets/` is named by its content, so any version's copy will do. */
async function file(path: string): Promise<Response> {
  const cache = await caches.open(current);
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) return kept;
  const older = path.startsWith("assets/") ? await caches.match(path, { ignoreVary: true }) : undefined;
  // Many web spaces redirect index.html to its folder, and a browser opens no page from a redirected answer.
  const response =
    older ?? (await fetch(path === PAGE ? scope : path, { cache: path === PAGE ? "no-cache" : "default" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await cache.put(path, response.clone());
  return response;
}

async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const chosen = windows.find(({ url }) => url.endsWith(path)) ?? windows[0];
  chosen?.postMessage({ open: path });
  await (chosen ? chosen.focus() : self.clients.openWindow(`${scope}#${path}`));
}
