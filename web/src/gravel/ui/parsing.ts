/** Reading what people type or paste. */
import type { Point } from "../model/types";

/** A number as people type it, with a comma or a point. Null if nothing is typed, NaN if it is no number. */
export function parseNumber(text: string): number | null {
  const plain = text.trim().replace(",", ".");
  if (!plain) return null;
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

/** Names as people paste them: one a line, or apart by commas or semicolons. */
export function parseNames(text: string): string[] {
  const names = text.split(/[\n\r\t,;]/).map((name) => name.trim().replace(/\s+/g, " "));
  return [...new Set(names.filter(Boolean))];
}

const DEGREES = String.raw`(-?\d{1,3}[.,]\d+)`;
const POINTS = [
  // A marker in a link of OpenStreetMap or Google, then the middle of the map, then plain coordinates.
  `mlat=${DEGREES}&mlon=${DEGREES}`,
  `!3d${DEGREES}!4d${DEGREES}`,
  String.raw`map=[\d.]+/${DEGREES}/${DEGREES}`,
  String.raw`(?:^|[\s(@:=\[])${DEGREES}°?\s*([NS])?(?:\s*[,;/]\s*|\s+)${DEGREES}°?\s*([EOW])?`,
].map((pattern) => new RegExp(pattern, "i"));

/** A place as coordinates, or as a link to a map. */
export function parsePoint(text: string): Point | null {
  const cleaned = text.replaceAll("−", "-").replace(/%2C/gi, ",");
  const groups =
    POINTS.map((pattern) => cleaned.match(pattern))
      .find(Boolean)
      ?.slice(1) ?? [];
  const [lat, north, lon, east] = groups.length === 2 ? [groups[0], "", groups[1], ""] : groups;
  const degrees = (number = "x", side = "") => Number(number.replace(",", ".")) * (/[SW]/i.test(side) ? -1 : 1);
  const point: Point = [degrees(lat, north), degrees(lon, east)];
  return Math.abs(point[0]) <= 90 && Math.abs(point[1]) <= 180 ? point : null;
}

/** `text` without case and accents, for comparing. */
export function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** A time as the value of a `datetime-local` input. */
export function localInput(time: number | null): string {
  if (time === null) return "";
  const offset = new Date(time * 1000).getTimezoneOffset() * 60;
  return new Date((time - offset) * 1000).toISOString().slice(0, 16);
}

/** When the clock next shows `clock`, such as "17:30", after the time `after`. */
export function nextTime(clock: string, after: number): number | null {
  if (!clock) return null;
  const [hours = 0, minutes = 0] = clock.split(":").map(Number);
  const time = new Date(after * 1000);
  time.setHours(hours, minutes, 0, 0);
  if (time.getTime() <= after * 1000) time.setDate(time.getDate() + 1);
  return time.getTime() / 1000;
}
