import { createContext } from "svelte";
import type { BoardUi } from "../board-ui";
import type { Replay } from "../replay.svelte";
import type { Session } from "../session.svelte";
import type { Conversation } from "../talk/conversation.svelte";

/** What all parts of the frame share. It is the same for as long as the table is open. */
export const [getTable, setTable] = createContext<{
  session: Session;
  replay: Replay;
  ui: BoardUi;
  conversation: Conversation;
  /** The components for deals, which only a table with three or more seats loads. */
  deals: Promise<typeof import("../deals")> | null;
}>();
