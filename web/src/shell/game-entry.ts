import type { Component } from "svelte";
import type { BoardUi } from "../table/board-ui";
import type { Routes } from "./router.svelte";

/** A game that lives on this device rather than at a table, as "My games" lists it. */
export interface SavedGame {
  path: string;
  title: string;
  detail: string;
  finished: boolean;
  /** Seconds since 1970. */
  updated: number;
}

/** What the shell knows of a game. It is part of the first download, so all that is heavy comes by `import()`. */
export interface GameEntry {
  id: string;
  title: string;
  tagline(): string;
  /** A small picture for the home page that fills its box. */
  Art: Component;
  /** Start a game with the defaults, and go there. */
  quickStart(): Promise<void>;
  /** Further doors on the home page; the first leads to the set-up. */
  links(): { path: string; label: string }[];
  routes: Routes;
  /** For a game that is played at a table. */
  board?(): Promise<BoardUi>;
  saved?(): Promise<SavedGame[]>;
  /** Delete what the game keeps on this device, since its player is deleted. */
  forget?(): Promise<void>;
}
