import type { CharacterView } from "../characters/talk";
import { ApiError, isUnreachable, request } from "../lib/api/http";
import type { Schemas } from "../lib/api/schemas";
import { hasServer } from "../lib/api/site.svelte";
import { type Backend, backendOf, type Connection, canPlayHere, isLocal, local } from "../lib/backend";
import { randomKey } from "../lib/bytes";
import { t as common } from "../lib/locales";
import { Stored } from "../lib/stored.svelte";
import { t } from "./locales";
import type { SeenTable } from "./seen";
import type { Deal, Deals, EarlierState, Entry, Message, Presence, TableEvent, Trial, View } from "./types";

const RETRY_MS = 1000;
/** How long an answer waits for the socket to bring its entries, before it fetches them. */
const SOCKET_GRACE_MS = 400;
const SOCKET_TIMEOUT_MS = 1000;
/** How long a table waits for a weak signal, before it shows as last seen. */
const PATIENCE_MS = 4000;

interface Sending {
  action: string;
  seq: number;
  /** Makes the server apply the action once, however often it arrives. */
  key: string;
}

/** By table, the moves that have had no answer yet. They outlast the page. */
const unanswered = new Stored<Record<string, Sending | undefined>>("moves.unanswered", {});

/** One table as its backend last told it, kept current over a connection, and by plain requests while that is down. */
export class Session {
  view: View;
  entries: Entry[];
  /** When `view` came, by `performance.now()`: its clocks count from there. */
  received = $state(performance.now());
  /** Whether the last entry has just happened, as opposed to being caught up with. */
  fresh = $state(false);
  messages = $state.raw<Message[]>([]);
  presence = $state.raw<Presence | null>(null);
  characters = $state.raw<CharacterView[]>([]);
  deals = $state.raw<Deals | null>(null);
  offline = $state(false);
  /** Set while all this is from an earlier visit, at that time, and the server has not been heard since. */
  lastSeen = $state<number | null>(null);
  /** Why a game on this device cannot go on by itself just now. */
  trouble = $state.raw<ApiError | null>(null);
  /** Set if the table is gone, or may not be watched any more. */
  refusal = $state.raw<ApiError | null>(null);
  /** Called for each message that is said while this page is connected. */
  onmessage: (message: Message) => void = () => {};

  readonly backend: Backend;
  /** Whether the game is on this device, and not on a server. */
  readonly isLocal: boolean;

  readonly #path: string;
  readonly #heard = new Set<TableEvent["type"]>();
  #socket: Connection | null = null;
  #onview: (() => void)[] = [];

  private constructor(
    view: View,
    entries: Entry[],
    /** Whether this is a run in somebody else's time trial that is still open, and so gets no help. */
    readonly competing: boolean,
  ) {
    this.view = $state.raw(view);
    this.entries = $state.raw(entries);
    this.backend = backendOf(view.id);
    this.isLocal = isLocal(view.id);
    this.#path = `tables/${view.id}`;
  }

  static async open(id: string): Promise<Session> {
    if (!isLocal(id) && !hasServer) throw new ApiError(common("error.needs-server"), "needs-server");
    const fetching = Session.#fetch(id);
    const late = new Promise<undefined>((resume) => setTimeout(resume, PATIENCE_MS));
    const fetched = await Promise.race([
      fetching.catch((error) => (isUnreachable(error) ? undefined : fetching)),
      late,
    ]);
    const seen = !fetched && keepsSeen(id) && (await (await import("./seen")).lastSeen(id));
    return seen ? Session.#asSeen(seen) : fetching;
  }

  static async #fetch(id: string): Promise<Session> {
    const view = await backendOf(id).request<View>("GET", `tables/${id}`);
    const entries = view.seq ? await backendOf(id).request<Entry[]>("GET", `tables/${id}/entries`) : [];
    return new Session(view, entries.slice(0, view.seq), view.trial !== null && (await competesIn(view)));
  }

  static #asSeen({ at, view, entries, ...talk }: SeenTable): Session {
    const received = performance.now() - (Date.now() - at);
    return Object.assign(new Session(view, entries, false), talk, { offline: true, lastSeen: at, received });
  }

  /** Follow the table until the returned function is called. */
  follow(): () => void {
    const sendVisibility = () => this.#socket?.send({ type: "looking", looking: !document.hidden });
    this.#socket = this.backend.follow<TableEvent>(this.view.id, () => this.entries.length, {
      message: (event) => this.#hear(event),
      opened: sendVisibility,
      lost: () => this.#poll(),
      refused: (error) => (this.refusal = error),
    });
    document.addEventListener("visibilitychange", sendVisibility);
    return () => {
      document.removeEventListener("visibilitychange", sendVisibility);
      this.#socket?.close();
    };
  }

  /** The move that an earlier visit left without an answer. */
  get unsent(): string | undefined {
    return unanswered.value[this.view.id]?.action;
  }

  /** Send a move until it is stored or refused. */
  async act(action: string): Promise<void> {
    const earlier = unanswered.value[this.view.id];
    const body = earlier?.action === action ? earlier : { action, seq: this.view.seq, key: randomKey() };
    this.#keep(body);
    try {
      if (!(await this.#storedOverSocket(body))) await this.#sendUntilAnswered(body);
    } finally {
      if (unanswered.value[this.view.id]?.key === body.key) this.#keep(undefined);
    }
  }

  /** Call one of the table's routes that answer with its view. */
  async command(method: string, route: string, body?: object): Promise<void> {
    const view = await this.ask<View>(method, route, body);
    if (view.seq > this.entries.length && this.#heard.has("table")) await this.#nextView(SOCKET_GRACE_MS);
    await this.#catchUp(view, true);
  }

  ask<Answer>(method: string, route: string, body?: object): Promise<Answer> {
    return this.backend.request(method, this.#path + route, body);
  }

  /** The game as it stood after an entry. With no signal, this device works that out for a server's game too. */
  async stateAfter(seq: number): Promise<EarlierState> {
    const { id, game, options, seats } = this.view;
    const fromRecord = () =>
      local.request<EarlierState>("POST", "states", {
        game,
        options,
        seats: seats.length,
        entries: this.entries.slice(0, seq),
      });
    if (this.offline && keepsSeen(id)) return fromRecord();
    return this.ask("GET", `/states/${seq}`);
  }

  async say(text: string, reaction = false): Promise<void> {
    const messages = await this.ask<Message[]>("POST", "/chat", { text, reaction });
    if (!this.#heard.has("chat")) this.messages = messages;
  }

  /** Make a deal, or undo the one that a message made. */
  async deal(route: "" | "/undo", body: Deal | { message: number }): Promise<void> {
    const deals = await this.ask<Deals>("POST", `/deals${route}`, body);
    if (!this.#heard.has("deals")) this.deals = deals;
  }

  #keep(body: Sending | undefined): void {
    unanswered.value = { ...unanswered.value, [this.view.id]: body };
  }

  async #sendUntilAnswered(body: Sending): Promise<void> {
    for (;;) {
      try {
        return await this.command("POST", "/actions", body);
      } catch (error) {
        const code = error instanceof ApiError && error.code;
        if (code !== "unreachable") throw code === "stale" ? new Error(t("status.too-late")) : error;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  /** The quick way. Where it ends in a refusal or in silence, the request with the same key finds out why. */
  async #storedOverSocket(body: Sending): Promise<boolean> {
    if (!this.#heard.has("table")) return false;
    this.#socket?.send({ type: "action", ...body });
    await this.#nextView(SOCKET_TIMEOUT_MS);
    return this.entries[body.seq]?.action === body.action;
  }

  #nextView(milliseconds: number): Promise<void> {
    return new Promise((resume) => {
      this.#onview.push(resume);
      setTimeout(resume, milliseconds);
    });
  }

  #stopWaiting(): void {
    for (const resume of this.#onview.splice(0)) resume();
  }

  #hear(event: TableEvent): void {
    // The first event of each kind after connecting only catches up, so it makes no sound.
    const live = this.#heard.has(event.type);
    this.#heard.add(event.type);
    this.offline = false;
    this.lastSeen = null;
    if (event.type === "trouble")
      this.trouble = event.trouble && new ApiError(event.trouble.detail, event.trouble.code);
    if (event.type === "table") this.#take(event.view, event.entries, live);
    if (event.type === "refused") this.#stopWaiting();
    if (event.type === "presence") this.presence = event;
    if (event.type === "characters") this.characters = event.characters;
    if (event.type === "deals") this.deals = event.deals;
    if (event.type === "chat") {
      const known = this.messages.at(-1)?.number ?? 0;
      this.messages = event.messages;
      for (const message of live ? event.messages : []) if (message.number > known) this.onmessage(message);
    }
    if (event.type !== "ping") this.#noteSeen();
  }

  #noteSeen(): void {
    const { view, entries, messages, characters, deals } = this;
    if (!keepsSeen(view.id) || view.trial) return;
    const at = Date.now() - (performance.now() - this.received);
    void import("./seen").then(({ noteSeen }) => noteSeen({ at, view, entries, messages, characters, deals }));
  }

  async #poll(): Promise<void> {
    this.#heard.clear();
    this.presence = null;
    this.trouble = null;
    try {
      await this.#catchUp(await this.ask<View>("GET", ""), false);
      this.offline = false;
      this.lastSeen = null;
    } catch {
      this.offline = !this.isLocal && this.#heard.size === 0;
    }
  }

  async #catchUp(view: View, live: boolean): Promise<void> {
    const known = this.entries.length;
    this.#take(view, view.seq > known ? await this.ask<Entry[]>("GET", `/entries?after=${known}`) : [], live);
  }

  #take(view: Omit<View, "options">, entries: Entry[], live: boolean): void {
    // After a reconnect the same version comes again, with clocks that did not run while the server was away.
    if (view.version < this.view.version || (live && view.version === this.view.version)) return;
    const added = entries.filter(({ seq }) => seq > this.entries.length && seq <= view.seq);
    if (added.length) this.entries = [...this.entries, ...added];
    this.fresh = live && added.length > 0;
    const state = added.length ? view.state : this.view.state;
    this.view = { ...view, state, options: this.view.options };
    this.received = performance.now();
    this.#stopWaiting();
  }
}

const keepsSeen = (id: string) => !isLocal(id) && canPlayHere();

async function competesIn({ trial, club }: View): Promise<boolean> {
  try {
    if (!club) return !(await request<Trial>("GET", `trials/${trial}`)).host;
    const { organiser, status } = await request<Schemas["EventView"]>("GET", `events/${club.event}`);
    return !organiser && status !== "over";
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}
