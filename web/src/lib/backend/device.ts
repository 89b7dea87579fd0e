/** The device's own backend: `zugwerk.device` in a worker, with this page as its storage, its clock and its screen. */
import { ApiError } from "../api/http";
import { playerName } from "../api/identity.svelte";
import type { Handlers } from "../api/socket";
import { t } from "../locales";
import { Python } from "../python/python";
import { type Connection, LARGEST_SAVE_FILE } from "./backend";
import * as documents from "./documents";
import { progress, startThinker, stopThinker, tablesCode, think } from "./thinkers";

const UNUSED_MS = 120_000;
const TICK_MS = 1000;
/** After a longer silence the clocks have stood still, which the screen has to be told. */
const LONGEST_GAP_MS = 2000;

interface Follower {
  hear(event: unknown): void;
  /** Look whether another tab has changed the game. */
  tick(): void;
}

const followers = new Map<string, Follower>();
/** Carries the id of a game that a tab has changed. As on a server, it only says that there is something to read. */
const otherTabs = new BroadcastChannel(`zugwerk ${new URL(".", document.baseURI)}`);
otherTabs.onmessage = ({ data }) => followers.get(data)?.tick();

/** `zugwerk/device/page.py` is the other side. */
const services = {
  read: documents.read,
  noteUptime: documents.noteUptime,
  think,
  progress,
  async write({ writes }: { writes: documents.Write[] }) {
    const version = await documents.write(writes);
    for (const { id } of writes) otherTabs.postMessage(id);
    return version;
  },
  async remove({ id }: { id: string }) {
    await documents.remove(id);
    otherTabs.postMessage(id);
  },
  tell({ id, events }: { id: string; events: unknown[] }) {
    for (const event of events) followers.get(id)?.hear(event);
  },
};

let running: Python | null = null;
let unused: ReturnType<typeof setTimeout> | undefined;

function python(): Python {
  clearTimeout(unused);
  if (running && !running.ended) return running;
  const program = { code: tablesCode(), module: "zugwerk.device.routes", name: "Device" };
  running = new Python({ ...program, arguments: ["ask"] }, services);
  return running;
}

/** Start the workers now, so that a game opens at once. If none is opened, they give their memory back. */
export function warmUp(): void {
  if (running && !running.ended) return;
  const started = python();
  startThinker();
  unused = setTimeout(() => {
    started.close();
    stopThinker();
  }, UNUSED_MS);
}

export async function request<Answer>(
  method: string,
  address: string,
  given?: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  const [path, search] = address.split("?");
  if (method === "GET" && path === "tables") return (await documents.summaries()) as Answer;
  // A table is about to open, and its computer should not wait for one worker to start after the other.
  if (/^(records|tables(\/[^/]+)?)$/.test(path ?? "")) startThinker();
  const query = Object.fromEntries(new URLSearchParams(search));
  const body = given instanceof Blob ? await inBase64(given) : (given ?? {});
  const name = playerName.value || t("guest");
  const answer = await python().call<Answer>("request", { method, path, query, body, name });
  signal?.throwIfAborted();
  return answer;
}

export async function download(path: string): Promise<Blob> {
  const content = await request("GET", path);
  if (typeof content === "string") return new Blob([content], { type: "text/plain" });
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

/** The game goes on only while this lasts and the page is visible: its clocks and its computers stand still otherwise. */
export function follow<Event>(id: string, known: () => number, handlers: Handlers<Event>): Connection {
  const hear = (event: unknown) => handlers.message(event as Event);
  let state: "away" | "following" | "ticking" = "away";
  let lastTimer = Date.now();
  let troubled = false;

  async function call(method: string, params: object = {}): Promise<void> {
    try {
      await python().call(method, { id, ...params });
      if (troubled) hear({ type: "trouble", trouble: null });
      troubled = false;
    } catch (error) {
      const { message, code, status } = error as ApiError;
      if (status === 404) return handlers.refused?.(error as ApiError);
      // Another worker takes over, which has to be told of this table.
      if (code === "rules-failed") state = "away";
      troubled = true;
      hear({ type: "trouble", trouble: { detail: message, code } });
    }
  }

  function connect(): void {
    state = "following";
    void call("follow", { after: known() });
  }

  function reconnect(): void {
    handlers.lost?.();
    connect();
  }

  function leave(): void {
    state = "away";
    python()
      .call("leave", { id })
      .catch(() => {});
  }

  async function tick(): Promise<void> {
    if (document.hidden || state === "ticking") return;
    if (state === "away") return reconnect();
    state = "ticking";
    await call("tick");
    if (state === "ticking") state = "following";
  }

  const timer = setInterval(() => {
    if (Date.now() - lastTimer > LONGEST_GAP_MS) state = "away";
    lastTimer = Date.now();
    void tick();
  }, TICK_MS);
  const onvisibility = () => (document.hidden ? leave() : tick());
  const follower = { hear, tick };
  followers.set(id, follower);
  startThinker();
  document.addEventListener("visibilitychange", onvisibility);
  if (!document.hidden) connect();

  return {
    send({ type, ...body }) {
      if (type !== "action") return;
      python()
        .call("act", { id, body })
        .catch(() => hear({ type: "refused" }));
    },
    close() {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onvisibility);
      if (followers.get(id) !== follower) return;
      followers.delete(id);
      leave();
    },
  };
}

function inBase64(file: Blob): Promise<string> {
  if (file.size > LARGEST_SAVE_FILE) {
    const params = { megabytes: LARGEST_SAVE_FILE / 1e6 };
    throw new ApiError(t("error.too-large", params), "too-large", params);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
