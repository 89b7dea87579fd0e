/** An invitation stands whole in its link, so that it can be read before the ride is uploaded, and with no server. */

import { MOST_KM, type Point } from "../model/types";
import type { RideKeys, StoredRide } from "../storage/database";
import { zoneNames } from "../ui/format";
import { rideTitle } from "../ui/title";

export interface Invitation {
  /** The ride's, so that a calendar replaces an entry that it has already. */
  id: string;
  name: string;
  place: string;
  note: string;
  /** When the group expects to be back. */
  ends: number | null;
  meeting: Point | null;
  meets: number | null;
  km: number | null;
  ferries: boolean;
  wildcards: boolean;
  zones: string;
}

export function invitationOf(id: string, { head, meets }: Pick<StoredRide, "head" | "meets">): Invitation {
  const { meeting, meeting_name = "", note = "", total_km, home_by, pace_kmh, ferries, wildcards } = head.settings;
  const real = head.map?.practice ? null : (meeting ?? head.beginning.position);
  return {
    id,
    name: rideTitle(head),
    place: meeting_name,
    note,
    ends: meets && (home_by ?? (total_km && Math.round(meets + (3600 * total_km) / pace_kmh))),
    meeting: real,
    meets,
    km: total_km,
    ferries,
    wildcards,
    zones: zoneNames(head.settings),
  };
}

export function invitationPath(ride: StoredRide): string {
  const { id, meeting, ...told } = invitationOf(ride.id, ride);
  const at = meeting?.map((degrees) => degrees.toFixed(5)).join("_");
  const given = Object.entries({ code: ride.code, at, ...told }).filter(([, value]) => value);
  return `/gravel/follow/${id}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

export function readInvitation(id: string, query: URLSearchParams): Invitation | null {
  const name = query.get("name");
  const number = (key: string, most: number) => {
    const value = Number(query.get(key));
    return value > 0 && value <= most ? value : null;
  };
  const [lat = Number.NaN, lon = Number.NaN] = query.get("at")?.split("_").map(Number) ?? [];
  const meeting: Point | null = Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? [lat, lon] : null;
  const [zones = "", place = "", note = ""] = ["zones", "place", "note"].map((key) => query.get(key) ?? "");
  const agreed = { ferries: query.has("ferries"), wildcards: query.has("wildcards"), km: number("km", MOST_KM), zones };
  const times = { meets: number("meets", 1e10), ends: number("ends", 1e10) };
  return name ? { id, name, meeting, place, note, ...times, ...agreed } : null;
}

/** The page on which another device takes the ride over. */
export function leadingPath({ id, code, secret }: RideKeys): string {
  return `/gravel/lead/${id}?${new URLSearchParams({ code, secret })}`;
}
