/** Racetrack as the table's frame sees it. */
import { glyphOf } from "../lib/ui/colours";
import { boardUi, type Result } from "../table/board-ui";
import { blurbOf } from "./blurbs";
import Board from "./drive/Board.svelte";
import Panel from "./drive/Panel.svelte";
import { describe, standing, tieBreak } from "./drive/words";
import { t } from "./locales";
import { MARKS, REASONS, SEATS } from "./model/generated";
import type { Effect, Options, View } from "./model/types";
import LazyOptions from "./setup/LazyOptions.svelte";
import { summary } from "./setup/rules";

/** The finishing order reversed: the loser moves first. */
function rematchOrder({ places }: Result): number[] {
  return [...places.keys()].toSorted((a, b) => (places[b] ?? 0) - (places[a] ?? 0));
}

export const ui = boardUi<Options, View, Effect>({
  Board,
  computer: true,
  blurb: blurbOf,
  showsTurn: true,
  panel: { title: () => t("cockpit"), Panel: Panel },
  Options: LazyOptions,
  defaults: async (query, draft) => (await import("./setup/first-setup")).firstSetup(query, draft),
  seats: SEATS,
  marks: MARKS.map(glyphOf),
  preview: () => import("./tracks/Preview.svelte"),
  rules: summary,
  describe,
  isPlaying: ({ cars }, seat) => cars[seat]?.status === "racing",
  standing,
  reason: ({ reason, places }, scene) =>
    (reason === "finish" && tieBreak(scene, places)) ||
    t(`reason.${REASONS.find((known) => known === reason) ?? "finish"}`),
  ending: async () => (await import("./result/ending")).ending,
  adjudication: () => t("adjudication"),
  lapse: () => t("lapse"),
  rematchOrder,
  links: ({ tableId, result, helpAllowed }) =>
    result && helpAllowed ? [{ path: `/race/coach/${tableId}`, label: t("coach.ask") }] : [],
  sound({ effects }) {
    const types = new Set(effects.map((effect) => effect.type));
    return types.has("hit") || types.has("off") ? "hit" : types.has("finish") || types.has("out") ? "alert" : "move";
  },
});
