/** A stay at a table. It lasts while the table or its review is open, so that a call goes on between the two. */
import { untrack } from "svelte";
import { currentAddress } from "../../lib/router.svelte";
import { Session } from "../session.svelte";
import { Conversation } from "./conversation.svelte";

let current: Conversation | null = null;

/** The conversation of the stay at this table, if one is under way. */
export function ongoing(id: string): Conversation | null {
  return current?.session.view.id === id ? current : null;
}

/** Begin a stay, or go on with it. */
export async function visit(id: string): Promise<Conversation> {
  const session = await (ongoing(id)?.session ?? Session.open(id));
  session.fresh = false;
  return ongoing(id) ?? begin(id, session);
}

function begin(id: string, session: Session): Conversation {
  let conversation!: Conversation;
  const end = $effect.root(() => {
    conversation = new Conversation(session);
    $effect(() => untrack(() => session.follow()));
    $effect(() => {
      if (!session.refusal && [`/table/${id}`, `/review/${id}`].includes(currentAddress().path)) return;
      if (current === conversation) current = null;
      end();
    });
  });
  current = conversation;
  return conversation;
}
