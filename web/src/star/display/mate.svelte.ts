/** "Why is this mate?": asked, answered, and looked at one reason at a time. */
import { Task } from "../../lib/ui/task.svelte";
import { mateReport } from "../model/api";
import { isMate } from "../model/telling";
import type { MateReport, View } from "../model/types";

interface Context {
  view: View;
  /** The position before the last move, for a mate that has removed its army. */
  before?(): Promise<string>;
  onshown(): void;
}

export class MateQuestion {
  report = $state.raw<MateReport | null>(null);
  /** The reason that is shown alone. */
  chosen = $state<number | null>(null);

  constructor(private readonly context: () => Context) {}

  /** Whether there is a mate to explain. One that another army's leaving uncovered was never on any board. */
  get possible(): boolean {
    const { view, before } = this.context();
    const mate = view.notes.find(isMate);
    if (mate?.type !== "out") return mate !== undefined;
    return before !== undefined && view.last_move !== null && mate === view.notes.find(({ type }) => type === "out");
  }

  readonly ask = new Task(async () => {
    const { view, before, onshown } = this.context();
    const [mate, last] = [view.notes.find(isMate), view.last_move];
    if (!mate) return;
    const report = await (mate.type === "out" && last && before
      ? mateReport(mate.seat, await before(), `${last.from}-${last.to}`)
      : mateReport(mate.seat, view.position));
    if (view.position !== this.context().view.position) return;
    [this.report, this.chosen] = [report, null];
    onshown();
  }).run;

  readonly close = (): void => {
    this.report = null;
  };
}
