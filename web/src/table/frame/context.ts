import { createContext } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import type { BoardUi } from "../board-ui";
import type { Replay } from "../replay.svelte";
import type { Session } from "../session.svelte";
import type { Conversation } from "../talk/conversation.svelte";

/** What all parts of the frame share. It is the same for as long as the table is open. */
export const [getTable, setTable, isAtTable] = createContext<{
  session: Session;
  replay: Replay;
  ui: BoardUi;
  conversation: Conversation;
  /** The components for deals, which only a table with three or more seats loads. */
  deals: Promise<typeof import("../deals")> | null;
}>();

/** Whether the rest of the frame stands beside the board. Otherwise it takes its room from the board's height. */
export const wide = new MediaQuery("(width >= 860px), (width >= 600px) and (orientation: landscape)");
