import type { View } from "../model/types";

/** The pieces of a view, without anything that the rules have said about them. */
export function unjudged(view: View): View {
  const noMoves = { moves: {}, wormhole: {}, promotions: {} };
  const noVerdicts = { checks: [], helped: [], helpless: [], outcome: null };
  const noPast = { last_move: null, notes: [], out: [], quiet: view.quiet === null ? null : 0 };
  return { ...view, ...noMoves, ...noVerdicts, ...noPast, turns_until_material: Number.MAX_SAFE_INTEGER };
}
