import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { type CharacterView, textOf } from "../../characters/talk";
import { speak, stopSpeaking } from "../../characters/voice";
import { language } from "../../lib/i18n";
import { Stored } from "../../lib/stored.svelte";
import { errorText, toast } from "../../lib/ui/toasts.svelte";
import { hasRemotePerson } from "../scene";
import type { Session } from "../session.svelte";
import { sound } from "../sounds";
import type { Message } from "../types";
import { askAbilities, maySubtitle, mayTranslate, spokenLanguage, subtitlesOn } from "./abilities.svelte";
import { Call, type Room } from "./call.svelte";
import type { Spoken } from "./messages";
import { recognise } from "./recognition";
import { translate } from "./translation";

const REACTION_MS = 2500;
const CAPTIONS_AT_ONCE = 2;
const CAPTION_MS = 3000;
const CAPTION_MS_A_LETTER = 50;
const MOST_MUTED = 200;

/** Who is muted on this device, the latest last: a table's id, and a seat or null for the spectators. */
const muted = new Stored<string[]>("talk.muted", []);

/**
 * What is said at a table, as this device takes it in: who is muted, what is unread, and what shows for a moment.
 * Make it within an effect: it ends with that.
 */
export class Conversation {
  unread = $state(0);
  /** Whether the chat is in view. */
  reading = $state(false);
  reactions = $state.raw<Message[]>([]);
  readonly call: Call;
  readonly messages = $derived.by(() => this.session.messages.filter((line) => line.mine || !this.isMuted(line.seat)));
  /** The first seat that is played at this device, or -1. */
  readonly ownSeat = $derived.by(() => this.session.view.seats.findIndex((seat) => seat.mine));
  readonly isMember = $derived.by(() => this.ownSeat >= 0 || this.session.view.host);
  /** Whether anyone at another device could be talked to. */
  readonly isShared = $derived.by(() => hasRemotePerson(this.session.view) || this.session.view.watchable);

  /** What seats have said, the latest last. A line is `stale` once there has been time to read it. */
  readonly captions = new SvelteMap<number, Spoken & { stale: boolean }>();
  readonly #id: string;

  constructor(readonly session: Session) {
    const { id, listed } = session.view;
    this.#id = id;
    this.call = new Call(() => (this.isShared ? id : null));
    this.call.agreed = !listed;
    this.call.onsubtitle = (seat, spoken) => this.#showCaption(seat, spoken);
    session.onmessage = (message) => this.#hear(message);
    askAbilities(session.isLocal).catch(() => {});
    $effect(() => this.#subtitleOwnSpeech(id));
    $effect(() => stopSpeaking);
  }

  isMuted(seat: number | null): boolean {
    return muted.value.includes(`${this.#id}/${seat}`);
  }

  mute(seat: number | null, on: boolean): void {
    const key = `${this.#id}/${seat}`;
    muted.value = [...muted.value.filter((other) => other !== key), ...(on ? [key] : [])].slice(-MOST_MUTED);
    if (on) this.captions.delete(seat ?? -1);
  }

  enter(room: Room): void {
    this.call.room = room;
    if (room === "silent") this.call.devices.release();
  }

  /** Play one of the table's sounds, unless another device does that for the room. */
  sound(name: Parameters<typeof sound>[0]): void {
    if (this.call.room !== "silent") sound(name);
  }

  camera(seat: number): MediaStreamTrack | null {
    if (seat === this.ownSeat) return this.call.devices.camera;
    return this.isMuted(seat) ? null : (this.call.filming(seat)?.video ?? null);
  }

  /** Give the board its room back. Just after one's own move, that shifts nothing under a finger. */
  dropStaleCaptions(): void {
    for (const [seat, { stale }] of this.captions) if (stale) this.captions.delete(seat);
  }

  character(seat: number): CharacterView | undefined {
    return this.session.characters.find((character) => character.seat === seat);
  }

  #hear(message: Message): void {
    if (!message.mine && this.isMuted(message.seat)) return;
    if (message.reaction) {
      this.reactions = [...this.reactions.slice(-7), message];
      setTimeout(() => {
        this.reactions = this.reactions.filter((other) => other !== message);
      }, REACTION_MS);
    } else if (!message.mine && !(message.act && this.session.view.seats[message.seat ?? -1]?.mine)) {
      if (this.call.room !== "silent") speak(message);
      if (this.reading) return;
      const line = { text: textOf(message), language: message.texts && language.value };
      // A person's offer has a notice of its own for the one who is to answer it.
      if (message.seat !== null && !message.act?.startsWith("offer")) this.#showCaption(message.seat, line);
      if (message.texts) return;
      this.unread++;
      this.sound("chat");
    }
  }

  async #showCaption(seat: number, { text, language: spoken }: Spoken): Promise<void> {
    if (this.isMuted(seat)) return;
    const caption = { text, language: spoken, stale: false };
    this.captions.delete(seat);
    this.captions.set(seat, caption);
    for (const older of [...this.captions.keys()].slice(0, -CAPTIONS_AT_ONCE)) this.captions.delete(older);
    // Its time to be read starts when it can be.
    if (mayTranslate()) await translate(caption, language.value);
    const expire = () => this.captions.get(seat) === caption && this.captions.set(seat, { ...caption, stale: true });
    setTimeout(expire, CAPTION_MS + text.length * CAPTION_MS_A_LETTER);
  }

  #subtitleOwnSpeech(tableId: string): (() => void) | undefined {
    const { microphone } = this.call.devices;
    if (!microphone || !subtitlesOn.value || !maySubtitle()) return;
    const spoken = spokenLanguage();
    const onwords = (text: string) => this.call.subtitle({ text: text.slice(0, 1000), language: spoken });
    const onerror = (error: unknown) => toast(errorText(error));
    return untrack(() => recognise({ tableId, microphone, language: spoken, onwords, onerror }));
  }
}
