import type { Handlers } from "../api/socket";

/** In bytes, as on a server. */
export const LARGEST_SAVE_FILE = 20_000_000;

/** A table that is being followed. It takes the messages of a server's socket. */
export interface Connection {
  send(message: { type: string; [key: string]: unknown }): void;
  close(): void;
}

/** Where board games are played: on the server, or on this device. Both answer the routes of docs/api.md. */
export interface Backend {
  /** Call a route under `/api/`. A `Blob` is a file's content. Throws `ApiError` on a refusal. */
  request<Answer>(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Answer>;
  /** `request`, for a route that needs a player. */
  requestAsPlayer: Backend["request"];
  /** A route's answer as a file. */
  download(path: string): Promise<Blob>;
  /** Hear all that happens at a table. `known` gives the number of entries that the caller has. */
  follow<Event>(id: string, known: () => number, handlers: Handlers<Event>): Connection;
}
