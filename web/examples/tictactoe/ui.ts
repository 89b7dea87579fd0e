import { boardUi } from "../table/board-ui";
import Board from "./Board.svelte";

export const ui = boardUi({ Board, seats: { min: 2, max: 2 }, marks: ["x", "o"], computer: true });
