import { ApiError, apiUrl, token } from "./http";

/** The server pings every 15 seconds. A socket that is silent for longer is dead, though not closed. */
const HEARTBEAT_TIMEOUT_MS = 40_000;
const MAX_BACKOFF_MS = 4000;
const REFUSALS = [4401, 4403, 4404];

export interface Handlers<Message> {
  /** A subprotocol that opens the socket in place of the player's token. */
  key?: string;
  message(message: Message): void;
  opened?(): void;
  /** The connection is lost, or could not be made. It is tried again. */
  lost?(): void;
  /** The server will not have this socket. It is not tried again. */
  refused?(error: ApiError): void;
}

/** A WebSocket under `/api/` that stays connected until it is closed. `path` is asked anew for each attempt. */
export class ReconnectingSocket<Message> {
  readonly #path: () => string;
  readonly #handlers: Handlers<Message>;
  readonly #closed = new AbortController();
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(path: () => string, handlers: Handlers<Message>) {
    this.#path = path;
    this.#handlers = handlers;
    const { signal } = this.#closed;
    addEventListener("online", () => this.#reconnectNow(), { signal });
    addEventListener("offline", () => this.#reconnectLater(), { signal });
    document.addEventListener("visibilitychange", () => this.#reconnectNow(), { signal });
    this.#connect();
  }

  /** Send if connected. It may get lost. */
  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#closed.abort();
    this.#disconnect();
  }

  #connect(): void {
    const url = apiUrl(this.#path());
    url.protocol = url.protocol.replace("http", "ws");
    const key = this.#handlers.key ?? (token.value && `token.${token.value}`);
    const socket = new WebSocket(url, key ? ["zugwerk", key] : ["zugwerk"]);
    this.#socket = socket;
    this.#after(HEARTBEAT_TIMEOUT_MS, () => this.#reconnectLater());
    socket.onopen = () => this.#handlers.opened?.();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(HEARTBEAT_TIMEOUT_MS, () => this.#reconnectLater());
      this.#handlers.message(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      if (!REFUSALS.includes(code)) return this.#reconnectLater();
      this.close();
      this.#handlers.refused?.(new ApiError("", reason, {}, code - 4000));
    };
  }

  #reconnectLater(): void {
    this.#disconnect();
    // The random part keeps a restarted server from meeting all its clients at once.
    const wait = Math.min(MAX_BACKOFF_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
    this.#handlers.lost?.();
  }

  #reconnectNow(): void {
    if (!this.#socket && !document.hidden) this.#connect();
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #after(milliseconds: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, milliseconds);
  }
}
