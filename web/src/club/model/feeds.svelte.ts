/** A club and an event, as their sockets tell them. */
import { Live } from "../../lib/api/live.svelte";
import { Stored } from "../../lib/stored.svelte";
import { leadToNewTable } from "../../table/club/leading.svelte";
import type { Summary } from "../../table/types";
import type { Club, ClubEvent } from "./types";

type ClubMessage = { type: "club"; club: Club; tables: Summary[] } | { type: "here"; members: string[] };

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
  readonly event = $derived(this.last.event?.event);

  constructor(id: () => string | undefined) {
    super(() => `events/${id()}/live`);
  }
}

/** The code by which this device joined a club. With it the next person at a shared device joins too. */
export const keptInvitation = (club: string): Stored<string> => new Stored(`club.invitation.${club}`, "");

export const joinPath = (club: string, code: string, event?: string): string =>
  `/club/${club}/join/${code}${event ? `?event=${event}` : ""}`;
