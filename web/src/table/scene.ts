import { t as common } from "../lib/locales";
import type { Scene } from "./board-ui";
import { currentLine } from "./line";
import { t } from "./locales";
import { seatName } from "./names";
import type { Replay } from "./replay.svelte";
import type { Session } from "./session.svelte";
import type { Summary, View } from "./types";

/** Whether this device is to move. */
export function isMyTurn({ seats, to_move, status }: Summary): boolean {
  return status === "playing" && to_move !== null && Boolean(seats[to_move]?.mine);
}

/** How long it is until the time of the seat to move is up, with what is left of their holiday. */
export function secondsToMove({ clock, seats, to_move }: Summary): number {
  return (clock.left[to_move ?? -1] ?? Number.MAX_SAFE_INTEGER) + (seats[to_move ?? -1]?.holiday ?? 0);
}

/** The page in its club that a table belongs to. */
export function clubPath({ id, event }: NonNullable<Summary["club"]>): string {
  return event ? `/event/${event}` : `/club/${id}`;
}

/** Whether its players may be strangers, over whom the host has no say. */
export function isFromLobby({ listed, format }: Summary): boolean {
  return listed || Boolean(format);
}

/** Whether a person plays, or will play, from another device. */
export function hasRemotePerson({ seats }: Summary): boolean {
  return seats.some((seat) => seat.kind !== "bot" && !seat.mine);
}

/**
 * A function that gives the scene, and the very same object for as long as the board has nothing new to show. So a
 * reconnect or a proposal does not cost a player the move that they were aiming.
 */
export function scenes(session: Session, replay: Replay): () => Scene {
  let last: { key: string; scene: Scene } | undefined;
  return () => {
    const scene = sceneOf(session, replay);
    const moment = replay.past ? `past ${replay.past.seq}` : session.view.seq;
    const key = JSON.stringify([moment, scene.legal.length, scene.players, scene.helpAllowed, scene.held]);
    if (last?.key !== key || (scene.fresh && !last.scene.fresh)) last = { key, scene };
    return last.scene;
  };
}

export function sceneOf(session: Session, { past, line, stepped }: Pick<Replay, "past" | "line" | "stepped">): Scene {
  const { view } = session;
  const mayAct = !past && view.to_move !== null && view.seats[view.to_move]?.mine;
  return {
    tableId: view.id,
    options: view.options,
    state: (past ?? view).state,
    moves: past ? currentLine(session.entries.slice(0, past.seq)) : line,
    players: view.seats.map((seat) => ({ ...seat, name: seatName(seat), bot: seat.kind === "bot" })),
    toMove: (past ?? view).to_move,
    legal: mayAct ? view.legal : [],
    result: past ? null : view.result,
    fresh: stepped ?? (session.fresh && line.at(-1)?.seq === view.seq),
    helpAllowed: view.result ? !session.competing : !(hasRemotePerson(view) || view.trial),
    held: past ? undefined : heldText(view),
  };
}

function heldText({ status, seats, to_move, legal }: View): string | undefined {
  if (status !== "paused" && status !== "waiting") return undefined;
  return legal.length && seats[to_move ?? -1]?.mine ? t("status.may-open") : common(`mine.${status}`);
}
