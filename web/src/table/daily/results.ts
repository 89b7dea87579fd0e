/** Hands results at the tasks of the day to the server, for those who are in a club. Nobody else's leave the device. */
import { ApiError, request, token } from "../../lib/api/http";
import type { Schemas } from "../../lib/api/schemas";
import { hasServer } from "../../lib/api/site.svelte";
import { checksum } from "../../lib/checksum";
import { daysAfter, today } from "../../lib/days";
import { type Result, unsent } from "./unsent";

/** As in `zugwerk/host/clubs/limits.py`. */
export const KEPT_DAYS = 30;

const me = () => token.value && checksum(token.value);
let sending: Promise<unknown> = Promise.resolve();

/** Keeps a result until it can be sent. Of a person's results for one task, the one with the fewest actions is enough. */
export function report(game: string, day: string, actions: string[], slips = 0): void {
  if (!hasServer) return;
  const result = { game, day, actions, slips, by: me() };
  const earlier = unsent.value.find((other) => other.game === game && other.day === day && other.by === result.by);
  if (earlier && earlier.actions.length <= actions.length) return;
  unsent.value = [...unsent.value.filter((other) => other !== earlier), result];
}

export async function myClubs(): Promise<Schemas["ClubSummary"][]> {
  return hasServer && token.value ? request("GET", "clubs") : [];
}

/** Never fails: what cannot be sent now waits for the next time. */
export function sendUnsent(): Promise<unknown> {
  sending = sending.then(send).catch(() => {});
  return sending;
}

async function send(): Promise<void> {
  forget(({ day }) => day < daysAfter(today(), -KEPT_DAYS));
  const sender = me();
  const own = unsent.value.filter(({ by }) => !by || by === sender);
  if (!own.length || !(await myClubs()).length) return;
  for (const result of own) {
    if (me() !== sender) return;
    const { game, day, actions, slips } = result;
    await request("PUT", `dailies/${game}/${day}`, { actions, slips }).catch((error) => {
      // What the rules refuse would be refused again.
      if (!(error instanceof ApiError && error.status === 422)) throw error;
    });
    forget((other) => JSON.stringify(other) === JSON.stringify(result));
  }
}

function forget(isDone: (result: Result) => boolean): void {
  if (unsent.value.some(isDone)) unsent.value = unsent.value.filter((result) => !isDone(result));
}
