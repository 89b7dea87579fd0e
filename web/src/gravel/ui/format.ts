import { formatNumber, language } from "../../lib/i18n";

export const now = (): number => Math.round(Date.now() / 1000);

export function kilometres(metres: number): string {
  return formatNumber(metres / 1000, metres < 99_950 ? 1 : 0);
}

/** A length as a sign would give it. */
export function length(metres: number): string {
  return metres < 995 ? `${Math.round(metres / 10) * 10} m` : `${kilometres(metres)} km`;
}

export function height(metres: number): string {
  return `${formatNumber(metres)} m`;
}

export function coordinates(point: [number, number]): string {
  return point.map((degrees) => degrees.toFixed(5)).join(", ");
}

export function percent(share: number): string {
  return share.toLocaleString(language.value, { style: "percent" });
}

export function clock(time: number): string {
  return new Date(time * 1000).toLocaleTimeString(language.value, { timeStyle: "short" });
}

export function date(time: number, withClock = false): string {
  const timeStyle = withClock ? "short" : undefined;
  return new Date(time * 1000).toLocaleString(language.value, { dateStyle: withClock ? "full" : "medium", timeStyle });
}

export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")} h`;
}

export function megabytes(bytes: number): string {
  return `${formatNumber(bytes / 1e6, 1)} MB`;
}

/** Faces that follow each other, such as "1–3". */
export function faceRange(faces: number[]): string {
  return faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : faces.join("");
}

const LONGEST_LIST = 120;

/** The names of a ride's zones, short enough for a QR code. */
export function zoneNames({ zones }: { zones: { name: string }[] }): string {
  const letters = [...zones.flatMap((zone) => zone.name || []).join(", ")];
  return letters.slice(0, LONGEST_LIST).join("") + (letters.length > LONGEST_LIST ? "…" : "");
}
