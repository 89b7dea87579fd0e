import { backendOf } from "../lib/backend";
import { language } from "../lib/i18n";
import { Playback } from "./playback.svelte";
import type { LineMove, ToldMistake, Verdict } from "./types";

export type Mode = "played" | "better" | "try";

export const isSolved = ({ grade }: Verdict) => grade === "best" || grade === "sound";

/** One mistake on the board: what follows from it, what was better, and the reader's own try. */
export class Lesson {
  mode = $state<Mode>("played");
  /** On the move that was played. Null until it has come. */
  verdict = $state.raw<Verdict | null>(null);
  /** On the reader's last try. */
  tried = $state.raw<Verdict | null>(null);
  error = $state.raw<unknown>(null);
  judging = $state(false);
  line = $state.raw<LineMove[]>([]);
  /** It shows the moves of `line` up to the one on the board. Null while the board waits for a try. */
  playback = $state.raw<Playback<LineMove[]> | null>(null);

  constructor(
    private readonly tableId: string,
    readonly told: ToldMistake,
  ) {
    void this.load();
  }

  async load(): Promise<void> {
    this.error = null;
    try {
      this.verdict = await this.#ask();
      this.choose(this.mode);
    } catch (error) {
      this.error = error;
    }
  }

  choose(mode: Mode): void {
    this.mode = mode;
    this.tried = null;
    this.#show((mode === "played" ? this.verdict?.line : mode === "better" && this.verdict?.better) || []);
  }

  async attempt(action: string): Promise<void> {
    this.judging = true;
    const tried = await this.#ask(action).finally(() => (this.judging = false));
    if (this.mode !== "try") return;
    this.tried = tried;
    this.#show(isSolved(tried) ? tried.line.slice(0, 1) : tried.line);
  }

  #show(line: LineMove[]): void {
    this.playback?.stop();
    this.line = line;
    this.playback = line.length ? new Playback(line.length, (count) => line.slice(0, count)) : null;
    void this.playback?.begin();
  }

  #ask(action?: string): Promise<Verdict> {
    const path = `tables/${this.tableId}/review/mistakes/${this.told.mistake.move.seq}`;
    return backendOf(this.tableId).requestAsPlayer("POST", `${path}?language=${language.value}`, { action });
  }
}
