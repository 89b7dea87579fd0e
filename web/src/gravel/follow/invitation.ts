/** An invitation stands whole in its link, so that it can be read before the ride is uploaded, and with no server. */

import { MOST_KM, type Point } from "../model/types";
import type { RideKeys, StoredRide } from "../storage/database";
import { zoneNames } from "../ui/format";
import { rideTitle } from "../ui/title";

export interface Invitation {
  name: string;
  meeting: Point | null;
  meets: number | null;
  km: number | null;
  ferries: boolean;
  wildcards: boolean;
  zones: string;
}

export function invitationOf({ head, meets }: Pick<StoredRide, "head" | "meets">): Invitation {
  const { meeting, total_km, ferries, wildcards } = head.settings;
  const real = head.map?.practice ? null : (meeting ?? head.beginning.position);
  return {
    name: rideTitle(head),
    meeting: real,
    meets,
    km: total_km,
    ferries,
    wildcards,
    zones: zoneNames(head.settings),
  };
}

export function invitationPath(ride: StoredRide): string {
  const { name, meeting, meets, km, ferries, wildcards, zones } = invitationOf(ride);
  const at = meeting?.map((degrees) => degrees.toFixed(5)).join("_");
  const given = Object.entries({ code: ride.code, name, at, meets, km, ferries, wildcards, zones }).filter(
    ([, value]) => value,
  );
  return `/gravel/follow/${ride.id}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

export function readInvitation(query: URLSearchParams): Invitation | null {
  const name = query.get("name");
  const number = (key: string, most: number) => {
    const value = Number(query.get(key));
    return value > 0 && value <= most ? value : null;
  };
  const [lat = Number.NaN, lon = Number.NaN] = query.get("at")?.split("_").map(Number) ?? [];
  const meeting: Point | null = Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? [lat, lon] : null;
  const agreed = { ferries: query.has("ferries"), wildcards: query.has("wildcards"), zones: query.get("zones") ?? "" };
  return name ? { name, meeting, meets: number("meets", 1e10), km: number("km", MOST_KM), ...agreed } : null;
}

/** The page on which another device takes the ride over. */
export function leadingPath({ id, code, secret }: RideKeys): string {
  return `/gravel/lead/${id}?${new URLSearchParams({ code, secret })}`;
}
