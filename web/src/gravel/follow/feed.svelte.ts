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

/** Somebody else's ride, as the server hears of it. */
export class Feed {
  ride = $state.raw<Followed | null>(null);
  state = $state<"connecting" | "live" | "offline" | "missing">("connecting");

  /** Follow until the returned function is called. */
  follow(id: string, code: string): () => void {
    if (!/^[\w-]+$/.test(id) || !/^[\w-]+$/.test(code)) {
      this.state = "missing";
      return () => {};
    }
    let socket: ReconnectingSocket<FeedMessage>;
    let retry: ReturnType<typeof setTimeout>;
    const connect = () => {
      socket = new ReconnectingSocket<FeedMessage>(() => `gravel/rides/${id}/live`, {
        key: `code.${code}`,
        message: (message) => this.#receive(message),
        lost: () => (this.state = "offline"),
        refused: () => {
          [this.state, this.ride] = ["missing", null];
          retry = setTimeout(connect, RETRY_MILLISECONDS);
        },
      });
    };
    connect();
    return () => {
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
