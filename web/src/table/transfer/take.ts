/** Taking a game from this device to a server, as its save file. */
import { requestAsPlayer } from "../../lib/api/identity.svelte";
import { pack } from "../../lib/packing";
import { navigate } from "../../lib/router.svelte";
import { toast } from "../../lib/ui/toasts.svelte";
import type { Session } from "../session.svelte";
import type { View } from "../types";
import { t } from "./locales";

/** Some browsers take no longer address. */
const LONGEST_LINK = 1_000_000;

const saveFile = ({ backend, view }: Session) => backend.download(`tables/${view.id}/record`);

/** Open `file` on this app's server, with the invitation for a seat if several people play. */
export async function arrive(file: Blob): Promise<void> {
  const { id, seats, result } = await requestAsPlayer<View>("POST", "records", file);
  const people = result ? [] : [...seats.keys()].filter((index) => seats[index]?.mine);
  const guest = people.length > 1 ? people.at(-1) : undefined;
  // Without it, the seat's dialog offers to make the link.
  if (guest !== undefined) await requestAsPlayer("POST", `tables/${id}/seats/${guest}/invite`).catch(() => {});
  navigate(`/table/${id}${guest === undefined ? "" : `?seat=${guest}`}`, { replace: true });
  if (guest === undefined) toast(t("arrived"));
}

/** The game leaves this device only once the server has it. */
export async function takeToOwnServer(session: Session): Promise<void> {
  const { backend, view } = session;
  await arrive(await saveFile(session));
  await backend.request("DELETE", `tables/${view.id}`);
}

/** A static site cannot ask another host, so the game travels in a link. Its copy here stays. */
export async function takeToServerAt(address: string, session: Session): Promise<void> {
  const server = serverAt(address);
  if (!server) throw new Error(t("address.bad"));
  const link = new URL(`#/bring/${await pack(await saveFile(session))}`, server).href;
  if (link.length > LONGEST_LINK) throw new Error(t("too-long"));
  location.assign(link);
}

/** An address as people type or paste it. */
export function serverAt(typed: string): URL | null {
  const text = typed.trim();
  const isNearby = /^(localhost|\d+\.\d+\.\d+\.\d+)(:|\/|$)/.test(text);
  const whole = text.includes("://") ? text : `${isNearby ? "http" : "https"}://${text}`;
  const address = URL.canParse(whole) ? new URL(whole) : null;
  return address && /^https?:$/.test(address.protocol) ? address : null;
}
