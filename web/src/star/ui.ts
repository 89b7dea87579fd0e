/** Sternschach as the table's frame sees it. */
import { boardUi, type SeatPlan } from "../table/board-ui";
import { analysisPath, coloursOf } from "./analysis/address";
import { t } from "./locales";
import { SEATS } from "./model/generated";
import { headingOf, rulesOf } from "./model/line";
import { PLAYER_COUNTS, seatColours } from "./model/seating";
import { t as setUp } from "./setup/locales";
import OptionsForm from "./setup/Options.svelte";
import { PRESETS } from "./setup/presets";
import { reasonText, ruleTexts } from "./setup/words";
import "./board/star.css";
import CoachSwitch from "./coach/CoachSwitch.svelte";
import type { Effect, Options, View } from "./model/types";
import { absenceText, moveText } from "./model/words";
import { coaching } from "./table/coaching";
import Panel from "./table/Panel.svelte";
import { recordOf } from "./table/seats";
import TableBoard from "./table/TableBoard.svelte";

export const ui = boardUi<Options, View, Effect>({
  Board: TableBoard,
  computer: true,
  showsTurn: true,
  panel: { title: () => t("panel"), Panel },
  Settings: CoachSwitch,
  coaching,
  Options: OptionsForm,
  seats: SEATS,
  colours: (players, options) => seatColours(players, rulesOf(options)),

  defaults(query, draft) {
    const position = query.get("position");
    if (draft && !position) return draft;
    const { players, rules } = headingOf(position ?? "");
    const seats = Array.from(
      { length: PLAYER_COUNTS.includes(players) ? players : 2 },
      (): SeatPlan => ({ kind: "bot", level: "easy" }),
    );
    const mover = seatColours(seats.length, rules).findIndex((colour) => position?.includes(`turn=${colour}`));
    seats[Math.max(mover, 0)] = { kind: "local" };
    const picked = query.has("colours") ? coloursOf(query, seats.length) : [];
    return {
      ...draft,
      options: position ? { position } : { rules: [...PRESETS.original] },
      seats: seats.map((seat, index) => ({ ...seat, colour: picked[index] })),
    };
  },

  rules: ({ rules, position, hints, rounds }, players) => [
    ...(rounds ? [setUp("rule.rounds", { count: rounds })] : []),
    ...ruleTexts(rulesOf({ rules, position }), players),
    ...(position ? [setUp("rule.position")] : []),
    ...(hints ? [setUp("rule.hints")] : []),
  ],

  describe: (move, _, previous, players) => moveText(move.effects, previous?.effects, players) || absenceText(move),
  isPlaying: ({ out }, seat) => !out.includes(seat),
  standing: ({ state }, seat) =>
    state.out.includes(seat) ? t("standing.out") : t("standing.points", { count: state.material[seat] ?? 0 }),
  reason: (result) => reasonText(result.reason),
  ending: async () => (await import("./result/ending")).ending,
  adjudication: () => setUp("adjudication"),
  adjudicationRule: (options) => setUp(rulesOf(options).includes("inventor") ? "points.inventor" : "points"),
  lapse: () => setUp("lapse"),

  links(scene) {
    if (!scene.helpAllowed) return [];
    const { start, actions } = recordOf(scene);
    const colours = scene.players.map((player) => player.colour);
    return [{ path: analysisPath(start, colours, actions.join(), actions.length), label: t("analysis") }];
  },

  sound({ effects }) {
    if (effects.some((effect) => effect.type !== "move")) return "alert";
    return effects.some((effect) => effect.type === "move" && effect.captured) ? "hit" : "move";
  },
});
