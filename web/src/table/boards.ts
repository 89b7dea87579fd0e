import { games } from "../games";
import { t } from "../locales";
import { reloadIfOutdated } from "../shell/update";
import type { BoardUi } from "./board-ui";

export function gameTitle(id: string): string {
  return games.find((game) => game.id === id)?.title ?? id;
}

export async function loadBoard(id: string): Promise<BoardUi> {
  const load = games.find((game) => game.id === id)?.board;
  if (!load) throw new Error(t("page.missing"));
  return load().catch(reloadIfOutdated);
}
