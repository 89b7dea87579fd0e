import { ReconnectingSocket } from "./socket";

/** The last message of each type on a socket. Make it while a component starts: it listens as long as that lasts. */
export class Live<Message extends { type: string }> {
  last = $state.raw<{ [Each in Message as Each["type"]]?: Each }>({});
  refusal = $state.raw<unknown>(null);
  /** While this is set, `last` may be out of date. */
  lost = $state(false);

  /** It connects anew when `path` or the device's player changes, and not at all while `path` is null. */
  constructor(path: () => string | null) {
    const address = $derived(path());
    $effect(() => {
      const current = address;
      this.last = {};
      this.refusal = null;
      if (current === null) return;
      const socket = new ReconnectingSocket<Message>(() => current, {
        message: (message) => {
          this.last = { ...this.last, [message.type]: message };
          this.lost = false;
        },
        lost: () => (this.lost = true),
        refused: (error) => (this.refusal = error),
      });
      return () => socket.close();
    });
  }
}
