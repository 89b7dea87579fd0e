import { ApiError, request } from "../../lib/api/http";
import { ReconnectingSocket } from "../../lib/api/socket";
import type { Entry, Head } from "../model/types";
import type { Live } from "../storage/upload.svelte";

/** An invitation may be opened before the guide's phone has had a signal. */
const RETRY_MILLISECONDS = 10_000;

export interface Followed {
  head: Head;
  map: string | null;
  meets: number | null;
  entries: Entry[];
  live: (Live & { at: number }) | null;
}

type FeedMessage = { type: string } & Partial<Followed> & Pick<Followed, "entries" | "live">;

/** A refused socket has only a code, which is the same for a ride that has yet to be uploaded. */
function isDeleted(id: string, code: string): Promise<boolean> {
  return request("POST", `gravel/rides/${id}/story`, { code }).then(
    () => false,
    (error) => error instanceof ApiError && Boolean(error.params.deleted),
  );
}

/** Somebody else's ride, as the server hears of it. */
export class Feed {
  ride = $state.raw<Followed | null>(null);
  state = $state<"connecting" | "live" | "offline" | "missing" | "cancelled">("connecting");

  /** Follow until the returned function is called. */
  follow(id: string, code: string): () => void {
    if (!/^[\w-]+$/.test(id) || !/^[\w-]+$/.test(code)) {
      this.state = "missing";
      return () => {};
    }
    let socket: ReconnectingSocket<FeedMessage>;
    let retry: ReturnType<typeof setTimeout>;
    let following = true;
    const connect = () => {
      socket = new ReconnectingSocket<FeedMessage>(() => `gravel/rides/${id}/live`, {
        key: `code.${code}`,
        message: (message) => this.#receive(message),
        lost: () => (this.state = "offline"),
        refused: async () => {
          const cancelled = this.ride !== null || (await isDeleted(id, code));
          [this.state, this.ride] = [cancelled ? "cancelled" : "missing", null];
          if (!cancelled && following) retry = setTimeout(connect, RETRY_MILLISECONDS);
        },
      });
    };
    connect();
    return () => {
      following = false;
      clearTimeout(retry);
      socket.close();
    };
  }

  #receive(message: FeedMessage): void {
    if (message.type !== "ride") return;
    const earlier = message.head ? [] : (this.ride?.entries ?? []);
    this.ride = { ...this.ride, ...message, entries: [...earlier, ...message.entries] } as Followed;
    this.state = "live";
  }
}
