import { tool } from "../../../lib/backend/tools";
import { attempt } from "../../../lib/ui/toasts.svelte";
import type { Attempt, Exercise, Frame, Miss, MoveEffect, Verdict, View } from "../../model/types";

/** Long enough to see one move land before the next sets off. */
const PAUSE_MS = 900;

export interface Slip {
  frame: Frame;
  miss: Miss;
  /** The coach's word on it: undefined while that is awaited, and null if there is none. */
  verdict?: Verdict | null;
}

type Judged = Attempt & { verdict?: Verdict };

export interface Options {
  /** Judges the last of the moves. Without it, the exercise is one that Python knows by its id. */
  judge?(moves: string[]): Promise<Judged>;
  /** Looks into a wrong move in which the plain rules see nothing. */
  consult?(before: View, action: string): Promise<Verdict>;
  /** Called once: at the first wrong move, hint or look at the solution, or else when it is solved. */
  ondecided?(isSolved: boolean): void;
  /** Called for each wrong move and each hint. */
  onslip?(): void;
  /** Called once: when it is solved, or when its solution begins to be shown. */
  onfinished?(wasShown: boolean, moves: string[]): void;
}

/** One go at a puzzle or a lesson. Python judges every move. */
export class Solving {
  /** The right moves so far, with their replies. The board shows the first `at` of them. */
  frames = $state.raw<Frame[]>([]);
  at = $state(0);
  slip = $state.raw<Slip | null>(null);
  /** A right move from here, or null at the end. */
  next = $state<string | null>(null);
  gain = $state(0);
  isBusy = $state(false);
  isHinted = $state(false);
  wasShown = $state(false);
  #isDecided = false;

  constructor(
    readonly exercise: Exercise,
    private readonly options: Options = {},
  ) {
    this.next = exercise.next;
  }

  get view(): View {
    return (this.slip?.frame ?? this.frames[this.at - 1] ?? this.exercise).view;
  }

  get isFinished(): boolean {
    return this.frames.length > 0 && this.next === null;
  }

  get isOpen(): boolean {
    return this.next !== null && !this.slip && !this.isBusy;
  }

  /** The other armies' moves since the solver's last, as far as the board has got. */
  get replies(): Frame[] {
    const shown = this.frames.slice(0, this.at);
    return shown.slice(shown.findLastIndex((frame) => moveOf(frame)?.seat === this.exercise.view.turn) + 1);
  }

  async play(action: string): Promise<void> {
    if (this.isOpen) await this.#busy(() => this.#submit(action));
  }

  retry(): void {
    this.slip = null;
  }

  hint(): void {
    if (!this.isHinted) this.options.onslip?.();
    this.isHinted = true;
    this.#decide(false);
  }

  async reveal(): Promise<void> {
    if (this.isBusy || !this.next) return;
    this.slip = null;
    await this.#busy(async () => {
      while (this.next && !this.slip) {
        await this.#submit(this.next, true);
        if (this.next) await pause();
      }
    });
  }

  async #busy(work: () => Promise<void>): Promise<void> {
    this.isBusy = true;
    await attempt(work);
    this.isBusy = false;
  }

  async #submit(action: string, isShown = false): Promise<void> {
    const moves = [...this.frames.map((frame) => frame.action), action];
    const answer: Judged = await (this.options.judge?.(moves) ??
      tool<Attempt>("star", "attempt", { id: this.exercise.id, moves }));
    const { frames, miss, next, gain, verdict } = answer;
    if (miss && frames[0]) return this.#fail({ frame: frames[0], miss, verdict });
    this.frames = [...this.frames, ...frames];
    [this.next, this.gain, this.isHinted] = [next, gain, false];
    if ((isShown || !next) && !this.wasShown) {
      this.wasShown = isShown;
      this.#decide(!isShown);
      this.options.onfinished?.(isShown, moves);
    }
    // Whoever steps through the moves meanwhile takes over.
    for (let at = ++this.at; at < this.frames.length; this.at = ++at) {
      await pause();
      if (this.at !== at) return;
    }
  }

  #fail(slip: Slip): void {
    const [before, { consult }] = [this.view, this.options];
    this.options.onslip?.();
    this.#decide(false);
    const isAsked = consult && slip.miss.kind === "other" && !slip.verdict;
    this.slip = isAsked ? slip : { ...slip, verdict: slip.verdict ?? null };
    if (!isAsked) return;
    // The move is wrong whether or not the coach answers.
    consult(before, slip.frame.action)
      .catch(() => null)
      .then((verdict) => {
        if (this.slip === slip) this.slip = { ...slip, verdict };
      });
  }

  #decide(isSolved: boolean): void {
    if (this.#isDecided) return;
    this.#isDecided = true;
    this.options.ondecided?.(isSolved);
  }
}

export function moveOf({ effects }: Pick<Frame, "effects">): MoveEffect | undefined {
  return effects.find((effect) => effect.type === "move");
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}
