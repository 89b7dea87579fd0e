import type { Component } from "svelte";
import type { Schemas } from "../lib/api/schemas";
import { reloadIfOutdated } from "../lib/device/update";
import { t } from "../lib/locales";
import type { PageProps, Routes } from "../lib/router.svelte";
import type { BoardUi } from "./board-ui";

/** A game that lives on this device rather than at a table, as "My games" lists it. */
export interface SavedGame {
  path: string;
  title: string;
  detail: string;
  finished: boolean;
  /** Seconds since 1970. */
  updated: number;
}

/** A game's task of the day, which is the same for everyone. */
export interface DailyEntry {
  path: string;
  title(): string;
  /** How the device's person has done on `day`, or else what awaits them. */
  status(day: string): { text: string; done: boolean; medal?: Medal | null };
  /** What a club's ranking goes by. */
  rule(): string;
  /** A score in a club's ranking, in words. */
  score(value: number): string;
  Icon: Component<{ size: number }>;
}

export type Medal = "par" | "gold" | "silver" | "bronze";

export type Pace = Schemas["FormatView"]["pace"];

/** What the app knows of a game. It is part of the first download, so all that is heavy comes by `import()`. */
export interface GameEntry {
  id: string;
  title: string;
  tagline(): string;
  /** A small picture for the home page that fills its box. */
  Art?: Component;
  /** Start a game with the defaults, and go there. Without it, "Play" leads to the set-up. */
  quickStart?(): Promise<void>;
  /** Further links on the home page; the first leads to the set-up. */
  links?(): { path: string; label: string; needsServer?: boolean }[];
  routes?: Routes;
  daily?: DailyEntry;
  /** For a game that is played at a table. */
  board?(): Promise<BoardUi>;
  /** What sets each of its one-tap games in the lobby apart beside the clock, in a few words. */
  formats?(): Promise<(pace: Pace) => string>;
  saved?(): Promise<SavedGame[]>;
  /** Delete what the game keeps on this device, since its player is deleted. */
  forget?(): Promise<void>;
}

export type Games = readonly GameEntry[];

/** The games build on the table, so a page that serves them all is handed their list. */
export interface GamesPageProps extends PageProps {
  games: Games;
}

export function gameTitle(games: Games, id: string): string {
  return games.find((game) => game.id === id)?.title ?? id;
}

export async function loadBoard(games: Games, id: string): Promise<BoardUi> {
  const load = games.find((game) => game.id === id)?.board;
  if (!load) throw new Error(t("page.missing"));
  return load().catch(reloadIfOutdated);
}
