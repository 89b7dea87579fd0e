/** The players in a device file. Their keys open games on one server only. */
import { apiUrl, token } from "../../../lib/api/http";
import { playerName, switchPlayer } from "../../../lib/api/identity.svelte";
import { hasServer } from "../../../lib/api/site.svelte";
import { joined } from "../../../lib/storage/merging";
import { others, type Person } from "../../../table/lobby/people";

const TIMEOUT_MS = 5000;

export interface Players {
  token?: string;
  name?: string;
  people?: Person[];
}

/**
 * The file's player becomes this device's, and whoever was that stays among its people. Returns how many of the file's
 * players are left out, since this server does not know them.
 */
export async function addPlayers({ token: key = "", name = "", people = [] }: Players): Promise<number> {
  const offered = [{ token: key, name }, ...people].filter((person) => person.token);
  const strangers = await Promise.all(offered.map(isStranger));
  const known = offered.filter((_, index) => !strangers[index]);
  const own = { token: token.value, name: playerName.value };
  const next = known.find((person) => person.token === key && key !== own.token);
  const everybody = joined([own, ...others.value], known, (person) => person.token);
  others.value = everybody.filter((person) => person.token && person.token !== (next ?? own).token);
  if (next) switchPlayer(next.token, next.name);
  else if (!own.token) playerName.value ||= name;
  return offered.length - known.length;
}

/** A server that cannot be asked now is given the benefit of the doubt. */
async function isStranger(person: Person): Promise<boolean> {
  if (!hasServer) return false;
  const asking = { headers: { Authorization: `Bearer ${person.token}` }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return (await fetch(apiUrl("players/me"), asking).catch(() => null))?.status === 401;
}
