/** For the games' stories of how they ended. */
import type { Scene } from "../board-ui";

export function nameOf({ players }: Pick<Scene, "players">, seat: number): string {
  return players[seat]?.name ?? "";
}

/** Whether a seat can be called "you": it is the only one that is played at this device. */
export function isReader({ players }: Pick<Scene, "players">, seat: number): boolean {
  return players.every((player, index) => player.mine === (index === seat));
}
