/** A club and an event, as their sockets tell them. */
import { Live } from "../../lib/api/live.svelte";
import { Stored } from "../../lib/stored.svelte";
import { leadToNewTable } from "../../table/club/leading.svelte";
import type { Summary } from "../../table/types";
import type { Club, ClubEvent } from "./types";

type ClubMessage = { type: "club"; club: Club; tables: Summary[] } | { type: "here"; members: string[] };

/** The longest that `setTimeout` can wait. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export class ClubFeed extends Live<ClubMessage> {
  readonly club = $derived(this.last.club?.club);
  /** The device's own unfinished tables in the club. */
  readonly tables = $derived(this.last.club?.tables);
  readonly here = $derived(new Set(this.last.here?.members));

  constructor(id: () => string | null | undefined) {
    super(() => (id() ? `clubs/${id()}/live` : null));
  }

  /** Go to one's seat when a live game begins. */
  leadToSeat(): void {
    leadToNewTable(() =>
      this.tables
        ?.filter(({ status, clock }) => status === "playing" && clock.kind !== "correspondence")
        .map(({ id }) => id),
    );
  }
}

export class EventFeed extends Live<{ type: "event"; event: ClubEvent }> {
  #passed = $state<number | null>(null);

  readonly event: ClubEvent | undefined = $derived.by(() => {
    const event = this.last.event?.event;
    return event?.ends_at && event.ends_at === this.#passed ? { ...event, status: "over" } : event;
  });

  constructor(id: () => string | undefined) {
    super(() => `events/${id()}/live`);
    // Nothing is stored when a deadline passes, so no message says so.
    $effect(() => {
      const deadline = this.last.event?.event.ends_at;
      const wait = (deadline ?? Infinity) * 1000 - Date.now();
      if (!deadline || wait > LONGEST_WAIT_MS) return;
      const timer = setTimeout(() => (this.#passed = deadline), wait);
      return () => clearTimeout(timer);
    });
  }
}

/** The code by which this device joined a club. With it the next person at a shared device joins too. */
export const keptInvitation = (club: string): Stored<string> => new Stored(`club.invitation.${club}`, "");

export const joinPath = (club: string, code: string, event?: string): string =>
  `/club/${club}/join/${code}${event ? `?event=${event}` : ""}`;
