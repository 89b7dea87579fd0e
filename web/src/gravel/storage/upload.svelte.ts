/** Brings the server's copies of the rides up to date whenever there is a signal. Every request is safe to repeat. */
import { SvelteMap } from "svelte/reactivity";
import { ApiError, request } from "../../lib/api/http";
import { checkPlayer, ensurePlayer } from "../../lib/api/identity.svelte";
import { hasServer } from "../../lib/api/site.svelte";
import type { Point } from "../model/types";
import { allRides, noteDeletion, noteUpload, pendingDeletions, readEntries, type StoredRide } from "./database";

const BATCH = 200;
const RETRY_MILLISECONDS = 8000;
const TIMEOUT_MILLISECONDS = 30_000;
/** Trying again would change nothing about these answers. */
const REFUSALS = [403, 404, 409, 413, 422];

/** What followers see beside the log: where the guide is, and the leg ahead. */
export interface Live {
  position: Point | null;
  ahead: Point[];
}

/** What the server has of each ride, as far as this page has heard. */
export const uploads = new SvelteMap<string, Pick<StoredRide, "uploaded" | "refused">>();

const unsent = new Map<string, Live | null>();
let running: Promise<void> | null = null;
let again = false;
let retry: ReturnType<typeof setTimeout> | undefined;

addEventListener("online", () => upload());

/** Whether the ride was handed over, and the other device has gone on with it. */
export function isLedElsewhere(ride: { id: string; refused?: string | null }): boolean {
  return (uploads.get(ride.id) ?? ride).refused === "gravel-other-leader";
}

/** With null, only make sure that the server has the ride as it is here. */
export function shareLive(id: string, live: Live | null): void {
  unsent.set(id, live);
  void upload();
}

/** Send all that is owed. It never fails: what cannot be sent now is tried again later. */
export function upload(): Promise<void> {
  if (!hasServer) return Promise.resolve();
  again = true;
  running ??= sendUntilDone().finally(() => {
    running = null;
  });
  return running;
}

async function sendUntilDone(): Promise<void> {
  clearTimeout(retry);
  try {
    while (again) {
      again = false;
      for (const keys of await pendingDeletions()) {
        await unlessRefused(() => call("DELETE", keys.id, { secret: keys.secret }));
        await noteDeletion(keys.id);
      }
      for (const ride of await allRides()) {
        if (!ride.refused && (ride.uploaded !== ride.count || unsent.has(ride.id))) await send(ride);
      }
    }
  } catch (error) {
    // A server that has lost its players makes a new one, and the ride's secret still opens the ride.
    if (error instanceof ApiError && error.status === 401) checkPlayer().catch(() => {});
    retry = setTimeout(upload, RETRY_MILLISECONDS);
  }
}

async function send(ride: StoredRide): Promise<void> {
  const { id, secret, code, map, meets, head, count, uploaded } = ride;
  const [after, live] = [uploaded ?? 0, unsent.get(id)];
  const entries = await readEntries(id, after, BATCH);
  // Until the first throw a ride may be planned anew, so its first entry comes with the plan that it was played on.
  const opening = uploaded === null || entries[0]?.n === 1 ? { code, map, meets, head } : null;
  const answer = await unlessRefused(() =>
    call<{ count: number | null }>("PUT", id, { secret, after, entries, opening, live, anew: uploaded === null }),
  );
  const state = { uploaded, refused: answer instanceof ApiError ? answer.code : null };
  if (!(answer instanceof ApiError)) {
    state.uploaded = answer.count === null ? null : Math.min(answer.count, after + entries.length);
    if ((answer.count ?? 0) > Math.max(count, after + entries.length)) state.refused = "gravel-other-leader";
  }
  await noteUpload(ride, state);
  uploads.set(id, state);
  if (unsent.get(id) === live) unsent.delete(id);
  again ||= !state.refused && state.uploaded !== count;
}

async function call<Answer>(method: string, id: string, body: object): Promise<Answer> {
  await ensurePlayer();
  return request(method, `gravel/rides/${id}`, body, AbortSignal.timeout(TIMEOUT_MILLISECONDS));
}

async function unlessRefused<Answer>(task: () => Promise<Answer>): Promise<Answer | ApiError> {
  try {
    return await task();
  } catch (error) {
    // A proxy or a hotspot's log-in page may answer with any status, but has none of our codes.
    if (error instanceof ApiError && REFUSALS.includes(error.status) && error.code !== "unreachable") return error;
    throw error;
  }
}
