import type { Move } from "./board-ui";
import type { Entry } from "./types";

/** The moves that stand after `entries`: all but those that were taken back. */
export function currentLine(entries: readonly Entry[]): (Move & Entry)[] {
  let line: (Move & Entry)[] = [];
  for (const entry of entries) {
    const backTo = entry.back_to;
    if (backTo !== null) line = line.filter((move) => move.seq <= backTo);
    else if (isMove(entry)) line.push(entry);
  }
  return line;
}

function isMove(entry: Entry): entry is Move & Entry {
  return entry.kind === "action" || entry.kind === "lapse" || entry.kind === "leave";
}
