import type { BoardUi, Player } from "../table/board-ui";
import type { Session } from "../table/session.svelte";
import type { Story } from "./types";

/** More from one game would crowd out those of the others. */
const MOST = 5;

/** Hand the reader's worst blunders to a game that makes exercises of them: those that a line bears out. */
export async function keepForPractice(story: Story, session: Session, ui: BoardUi, players: Player[]): Promise<void> {
  if (!ui.coaching) return;
  const own = story.mistakes
    .map(({ mistake }) => mistake)
    .filter(({ move, grade, explanation }) => players[move.seat]?.mine && grade !== "mistake" && explanation?.reason)
    .filter(({ better }, index, all) => all.findIndex((other) => other.better === better) === index)
    .sort((one, other) => (other.loss ?? Number.MAX_VALUE) - (one.loss ?? Number.MAX_VALUE));
  for (const { move, explanation } of own.slice(0, MOST)) {
    const { state } = await session.stateAfter(move.before);
    ui.coaching.keep({ tableId: session.view.id, state, players }, move.action ?? "", explanation?.better ?? []);
  }
}
