/** The service worker's copy of the app: one cache for each version of each site. */
import { checksum } from "../checksum";

export interface AppFile {
  url: string;
  /** Null for a file that is named by its content. */
  revision: string | null;
  bytes?: number;
  /** A large pack: it is kept once it has been used, and the app is whole without it. */
  optional?: boolean;
}

export type SaveReport = { share: number; saved?: true; trouble?: "network" | "full" };

export const PAGE = "index.html";
/** An empty entry that marks a cache as holding the whole app. */
const WHOLE = "saved-whole";
/** In a replaced version's cache: the pages that were open then, and may still load parts of it. */
const USERS = "open-pages";
const DOWNLOADS_AT_ONCE = 4;
const STALLED_MS = 30_000;
/** Many web spaces do not know these, and a browser runs neither under another type. */
const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };

export class AppCache {
  readonly #files: Map<string, AppFile>;
  readonly #needed: AppFile[];
  readonly #prefix: string;
  readonly #name: string;
  /** The bytes that have arrived of each file. */
  readonly #received = new Map<string, number>();
  readonly #storing = new Map<string, Promise<Response>>();
  #saving: Promise<SaveReport> | null = null;

  constructor(
    private readonly scope: string,
    files: AppFile[],
  ) {
    this.#files = new Map(files.map((file) => [file.url, file]));
    this.#needed = [...this.#files.values()].filter((file) => !file.optional);
    this.#prefix = `zugwerk ${scope} `;
    this.#name = this.#prefix + checksum(JSON.stringify(files));
  }

  /** How much of the app has arrived, from 0 to 1. */
  get share(): number {
    const sum = (bytes: (file: AppFile) => number) => this.#needed.reduce((all, file) => all + bytes(file), 0);
    return sum(({ url, bytes = 0 }) => Math.min(bytes, this.#received.get(url) ?? 0)) / sum(({ bytes = 0 }) => bytes);
  }

  /** This version's files, and those that a page of another version asks for. */
  covers(path: string): boolean {
    return this.#files.has(path) || this.#isNamedByContent(path);
  }

  async isWhole(): Promise<boolean> {
    return Boolean(await caches.match(WHOLE, { cacheName: this.#name }));
  }

  /** Store as much of this version as is stored of the last. If that fails, the next attempt goes on from there. */
  async install(): Promise<void> {
    await (await caches.open(this.#name)).delete(USERS);
    const html = await (await this.file(PAGE)).text();
    for (const { url, optional } of this.#files.values()) {
      if (html.includes(url) || (optional && (await caches.match(url)))) await this.file(url);
    }
    if ((await caches.match(WHOLE)) && !(await this.saveWhole()).saved) throw new Error("The update is not whole.");
  }

  saveWhole(): Promise<SaveReport> {
    this.#saving ??= this.#saveMissing()
      .then(
        (): SaveReport => ({ share: 1, saved: true }),
        (error): SaveReport => ({
          share: this.share,
          trouble: error?.name === "QuotaExceededError" ? "full" : "network",
        }),
      )
      .finally(() => (this.#saving = null));
    return this.#saving;
  }

  /** A file of the app, stored from now on. */
  async file(path: string): Promise<Response> {
    const kept = await caches.match(path, { cacheName: this.#name, ignoreVary: true });
    if (kept) return kept;
    const storing = this.#storing.get(path) ?? this.#store(path).finally(() => this.#storing.delete(path));
    this.#storing.set(path, storing);
    return (await storing).clone();
  }

  /** This version takes over. Each other stays for as long as one of the `pages` that are open now. */
  async retireOthers(pages: string[]): Promise<void> {
    for (const name of await this.#others()) {
      const cache = await caches.open(name);
      if (!(await cache.match(USERS))) await cache.put(USERS, new Response(JSON.stringify(pages)));
    }
    await this.dropUnused(pages);
  }

  async dropUnused(pages: string[]): Promise<void> {
    for (const cacheName of await this.#others()) {
      const users: string[] | undefined = await (await caches.match(USERS, { cacheName }))?.json();
      if (users && !users.some((id) => pages.includes(id))) await caches.delete(cacheName);
    }
  }

  async #others(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.#prefix) && name !== this.#name);
  }

  #isNamedByContent(path: string): boolean {
    return !this.#files.get(path)?.revision && /^(assets|packs)\//.test(path);
  }

  async #saveMissing(): Promise<void> {
    const cache = await caches.open(this.#name);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const missing = this.#needed.filter(({ url }) => !kept.has(new URL(url, this.scope).href));
    for (const file of this.#needed) this.#received.set(file.url, missing.includes(file) ? 0 : Infinity);
    const work = async () => {
      for (let next = missing.shift(); next; next = missing.shift()) await this.file(next.url);
    };
    // All end before the failure of one is told, so that two attempts never overlap.
    const workers = Array.from({ length: DOWNLOADS_AT_ONCE }, work);
    await Promise.allSettled(workers);
    await Promise.all(workers);
    await cache.put(WHOLE, new Response());
  }

  async #store(path: string): Promise<Response> {
    const older = this.#isNamedByContent(path) ? await caches.match(path, { ignoreVary: true }) : undefined;
    const response = older ?? (await this.#download(path));
    await (await caches.open(this.#name)).put(path, response.clone());
    this.#received.set(path, Infinity);
    return response;
  }

  async #download(path: string): Promise<Response> {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
    let timer = watch();
    const cache = this.#isNamedByContent(path) ? "default" : "no-cache";
    const response = await fetch(path === PAGE ? this.scope : path, { cache, signal: stalled.signal });
    const headers = new Headers(response.headers);
    // Some web spaces answer every unknown address with their front page.
    const isPage = headers.get("Content-Type")?.startsWith("text/html");
    if (!response.ok || (isPage && !path.endsWith(".html"))) throw new Error(`${path} is missing.`);

    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let bytes = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(chunk.value);
      bytes += chunk.value.length;
      this.#received.set(path, bytes);
    }
    clearTimeout(timer);
    const content = new Blob(chunks);
    if (path === PAGE) this.#requireThisVersion(await content.text());
    for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
    const type = TYPES[path.split(".").at(-1) ?? ""];
    if (type) headers.set("Content-Type", type);
    return new Response(content, { headers });
  }

  /** While an update is being uploaded, a web space has parts of two versions. */
  #requireThisVersion(html: string): void {
    const parts = html.match(/(?<="\.\/)assets\/[^"]+/g) ?? [];
    if (!parts.every((path) => this.#files.has(path))) throw new Error("The page is another version's.");
  }
}
