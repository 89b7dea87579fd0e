import { untrack } from "svelte";
import type { Playback } from "../../review/playback.svelte";
import type { Coaching, Move, Scene, SeatPlan } from "../../table/board-ui";
import { openTable } from "../../table/create";
import type { Replay } from "../../table/replay.svelte";
import type { Session } from "../../table/session.svelte";
import type { EarlierState } from "../../table/types";
import { momentOf } from "../model/api";
import type { Cell, Effect, Moment, Options, Reason, Verdict, View } from "../model/types";
import { legalMoves } from "../model/types";
import { playbackOf, verdictOn } from "./api";
import { coachSwitch, deservesWarning, isAtFault, isSerious, LEAST_LOSS, threatOf } from "./policy";

/** A move waits no longer than this for its verdict. */
const PATIENCE_MS = 2500;
/** With less time on the clock no move is checked, and with the second figure a held one is played. */
const HURRY_SECONDS = 20;
export const LAST_SECONDS = 5;
/** A fork shows its worth a move after the mistake. */
const MOVES_TO_BLAME = 2;

export interface Remark {
  verdict: Verdict;
  reason: Reason;
  /** The position before the move that it is about. */
  before: Moment;
  /** How many of the line's moves have really been played: none in a warning. */
  played: number;
  /** How many of this device's moves lie between `before` and now. */
  takebacks: number;
}

/** Checks each move of this device before it is sent, and looks into what the others' replies have cost. */
export class Coach {
  /** The line on the board, in place of the game. */
  playback = $state.raw<Playback<View | null> | null>(null);
  #remark = $state.raw<Remark | null>(null);
  /** Settles the move that is being held: true plays it. */
  #release = $state.raw<((play: boolean) => void) | null>(null);
  readonly #accepted = new Set<string>();

  readonly isOn = $derived.by(() => this.scene().helpAllowed && coachSwitch(this.session.view.seats).value);
  readonly #seq = $derived.by(() => this.session.view.seq);
  readonly #own = $derived.by(() => this.replay.line.filter(({ seat }) => this.session.view.seats[seat]?.mine));
  readonly #lastOwn = $derived(this.#own.at(-1)?.seq ?? 0);

  /** For a component's set-up, since it watches the table. */
  constructor(
    private readonly session: Session,
    private readonly replay: Replay,
    private readonly scene: () => Scene<Options, View, Effect>,
    private readonly keep: Coaching<Moment, Effect>["keep"],
  ) {
    const opened = session.view.seq;
    let examined = 0;

    // A held move is dropped if the table goes on without it, as when another tab plays, or the coach is switched off.
    $effect(() => {
      void [this.#seq, this.isOn];
      untrack(() => this.#release?.(false));
    });
    $effect(() => {
      const release = this.#release;
      if (!release || this.timeLeft === Infinity) return;
      const watch = setInterval(() => this.timeLeft <= LAST_SECONDS && release(true), 250);
      return () => clearInterval(watch);
    });
    $effect(() => {
      void this.#lastOwn;
      untrack(() => this.dismiss());
    });
    $effect(() => {
      if (!this.isOn || this.#seq === opened || examined === this.#lastOwn) return;
      const seat = this.#answeredSeat();
      if (seat === null) return;
      examined = this.#lastOwn;
      // Without an answer there is no remark, and the game is none the worse.
      untrack(() => this.#examine(seat).catch(() => {}));
    });
    // A worker takes seconds to start, which the first move should not have to wait for.
    const { state, players } = scene();
    const [any] = players.some(({ mine }) => mine) ? legalMoves(state) : [];
    if (this.isOn && any) verdictOn(state, any, { least: Number.MAX_VALUE }).catch(() => {});
    $effect(() => () => this.#release?.(this.#remark === null));
  }

  get remark(): Remark | null {
    return this.isOn && !this.replay.past ? this.#remark : null;
  }

  get isHolding(): boolean {
    return this.#release !== null;
  }

  /** The position to show in place of the table's. */
  get view(): View | null {
    return this.replay.past ? null : (this.playback?.shown ?? null);
  }

  /** The next move of the army that does the harm, while the line has not got to it. */
  get danger(): Cell[][] {
    const { remark, playback } = this;
    if (!remark || !playback || remark.reason.kind === "missed-mate" || !playback.count) return [];
    const coming = remark.verdict.line.slice(playback.count, remark.reason.step + 1).flatMap(({ effects }) => effects);
    const next = coming.find((effect) => effect.type === "move" && effect.seat === remark.reason.move.seat);
    return next?.type === "move" ? [next.path] : [];
  }

  /** Seconds on the running clock. */
  get timeLeft(): number {
    const { view, received } = this.session;
    const left = view.clock.running ? view.clock.left[view.to_move ?? -1] : undefined;
    return left === undefined ? Infinity : left - (performance.now() - received) / 1000;
  }

  /** Play `action` unless the player thinks better of it. The board shows it at once, so the check costs no wait. */
  async vet(action: string, play: (action: string) => Promise<boolean>): Promise<void> {
    if (this.isHolding) return;
    this.dismiss();
    if (!this.isOn || this.session.offline || this.timeLeft < HURRY_SECONDS) return void (await play(action));
    const before = this.scene().state;
    const shown = playbackOf([{ before: momentOf(before), action }]);
    this.playback = shown;
    shown.go(1).catch(() => {});
    const isWanted = await this.#hold(before, action);
    this.#remark = null;
    this.playback = isWanted ? shown : null;
    if (isWanted) await play(action);
    if (this.playback === shown) this.playback = null;
  }

  /** The answer to a warning, or to the offer of a takeback. */
  async answer(goOn: boolean): Promise<void> {
    const remark = this.#remark;
    if (!remark) return;
    if (goOn) this.#accepted.add(threatOf(remark.reason));
    if (this.#release) return this.#release(goOn);
    if (!goOn) await (this.session.view.result ? this.#playAgainFrom(remark.before) : this.#takeBack(remark.takebacks));
    this.dismiss();
  }

  /** Play the remark's line on the board. */
  async show(): Promise<void> {
    const remark = this.#remark;
    if (!remark) return;
    const { reason, verdict, played } = remark;
    const isMissed = reason.kind === "missed-mate";
    if (played || isMissed || !this.playback) this.playback = playbackOf(isMissed ? verdict.better : verdict.line);
    await this.playback.run();
  }

  dismiss(): void {
    this.playback?.stop();
    this.#remark = this.playback = null;
  }

  /** Whatever goes wrong, and whenever waiting would cost something, the move is played. */
  async #hold(before: View, action: string): Promise<boolean> {
    const decided = new Promise<boolean>((resolve) => (this.#release = resolve));
    const release = this.#release ?? (() => {});
    const leave = () => release(this.#remark === null);
    window.addEventListener("pagehide", leave);
    verdictOn(before, action, { least: LEAST_LOSS }, AbortSignal.timeout(PATIENCE_MS))
      .then(async (verdict) => {
        if (!deservesWarning(verdict, before) || this.#accepted.has(threatOf(verdict.reason))) return release(true);
        const playback = playbackOf(verdict.line);
        await playback.go(1);
        if (this.#release !== release) return;
        this.playback = playback;
        this.#say({ verdict, reason: verdict.reason, before, played: 0, takebacks: 1 });
      })
      .catch(() => release(true));
    const isWanted = await decided;
    this.#release = null;
    this.playback?.stop();
    window.removeEventListener("pagehide", leave);
    return isWanted;
  }

  /** The seat of this device whose last move everybody has just answered, or that is beaten. */
  #answeredSeat(): number | null {
    const { seats, to_move, state, result } = this.session.view;
    const last = this.#own.at(-1);
    if (!last || this.replay.line.at(-1)?.seq !== this.#seq) return null;
    if (result || (state as unknown as View).out.includes(last.seat)) return last.seat;
    return seats[to_move ?? -1]?.mine ? to_move : null;
  }

  async #examine(seat: number): Promise<void> {
    const [line, asked] = [this.replay.line as unknown as Move<Effect>[], this.#lastOwn];
    const own = line.filter((move) => move.seat === seat).slice(-MOVES_TO_BLAME);
    const replies = line.slice(line.findLastIndex((move) => move.seat === seat) + 1);
    const isHurt = (effect: Effect) =>
      effect.type === "move"
        ? effect.captured?.seat === seat && effect.captured.piece !== "P"
        : effect.seat === seat && (effect.type === "out" || (effect.type === "mate" && effect.final));
    if (!replies.some(({ effects }) => effects.some(isHurt))) return;

    let remark: Remark | null = null;
    for (const move of own.reverse()) {
      const since = line.slice(line.indexOf(move));
      const [action, ...then] = since.flatMap((each) => each.action ?? []);
      if (!action || then.length + 1 < since.length) break;
      const { state } = await this.session.ask<EarlierState>("GET", `/states/${move.seq - 1}`);
      const before = state as unknown as View;
      const verdict = await verdictOn(before, action, { then });
      const { reason } = verdict;
      // It was a trade, or the price of an earlier gain.
      if (!reason || !isSerious(reason)) return;
      const isNews = reason.step >= since.length - replies.length && reason.step < since.length;
      const takebacks = this.#own.filter(({ seq }) => seq >= move.seq).length;
      if (isNews && (!remark || isAtFault(verdict)))
        remark = { verdict, reason, before, played: since.length, takebacks };
      if (!isNews || isAtFault(verdict)) break;
    }
    if (remark && asked === this.#lastOwn && !this.isHolding) this.#say(remark);
  }

  #say(remark: Remark): void {
    this.#remark = remark;
    const { verdict, before } = remark;
    if (!isAtFault(verdict)) return;
    const better = verdict.better.map(({ action }) => action);
    this.keep({ ...this.scene(), state: before }, verdict.line[0]?.action ?? "", better);
  }

  async #takeBack(count: number): Promise<void> {
    for (let left = count; left > 0; left--) await this.session.command("POST", "/proposal", { kind: "takeback" });
  }

  /** A result stands, so a new table goes on from before the mistake. */
  #playAgainFrom({ position }: Moment): Promise<void> {
    const seats = this.session.view.seats.map(({ kind, level, character, name, colour }) =>
      kind === "bot" ? { kind, level, character, colour } : { kind: "local", name: name || undefined, colour },
    );
    return openTable("star", { options: { ...this.scene().options, position }, seats: seats as SeatPlan[] });
  }
}
