import { SvelteMap, SvelteSet } from "svelte/reactivity";
import { type Demeanour, textOf } from "../characters/talk";
import { hush, speak } from "../characters/voice";
import type { Session } from "../table/session.svelte";
import { sound } from "../table/sounds";
import type { Message } from "../table/types";

const REACTION_MS = 2500;
const CAPTION_MS = 2500;
const CAPTION_MS_A_LETTER = 50;

/** What is said at a table, as this device takes it in: who is muted, what is unread, and what shows for a moment. */
export class Conversation {
  unread = $state(0);
  /** Whether the chat is in view. */
  reading = $state(false);
  reactions = $state.raw<Message[]>([]);
  readonly session: Session;
  readonly messages = $derived.by(() =>
    this.session.messages.filter((message) => message.mine || !this.isMuted(message.seat)),
  );

  /** Seats, and null for the spectators. */
  readonly #muted = new SvelteSet<number | null>();
  readonly #captions = new SvelteMap<number, { text: string }>();

  constructor(session: Session) {
    this.session = session;
    session.onmessage = (message) => this.#hear(message);
  }

  isMuted(seat: number | null): boolean {
    return this.#muted.has(seat);
  }

  mute(seat: number | null, muted: boolean): void {
    if (muted) this.#muted.add(seat);
    else this.#muted.delete(seat);
  }

  /** What a seat has just said. */
  caption(seat: number): string | undefined {
    return this.#captions.get(seat)?.text;
  }

  showCaption(seat: number, text: string): void {
    const caption = { text };
    this.#captions.clear();
    this.#captions.set(seat, caption);
    setTimeout(
      () => this.#captions.get(seat) === caption && this.#captions.delete(seat),
      CAPTION_MS + text.length * CAPTION_MS_A_LETTER,
    );
  }

  demeanour(seat: number): Demeanour | undefined {
    return this.session.characters.find((character) => character.seat === seat);
  }

  end(): void {
    hush();
  }

  #hear(message: Message): void {
    if (!message.mine && this.isMuted(message.seat)) return;
    if (message.reaction) {
      this.reactions = [...this.reactions.slice(-7), message];
      setTimeout(() => {
        this.reactions = this.reactions.filter((other) => other !== message);
      }, REACTION_MS);
    } else if (!message.mine) {
      speak(message);
      if (this.reading) return;
      if (message.seat !== null) this.showCaption(message.seat, textOf(message));
      if (message.character) return;
      this.unread++;
      sound("chat");
    }
  }
}
