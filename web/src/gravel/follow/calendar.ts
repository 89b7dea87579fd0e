/** An invitation as an iCalendar file (RFC 5545). */
import type { Invitation } from "./invitation";

const LONGEST_LINE_BYTES = 75;
const USUAL_SECONDS = 3 * 3600;

const stamp = (time: number) => new Date(time * 1000).toISOString().replace(/[-:]|\.\d+/g, "");
const escaped = (text: string) =>
  text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");

function folded(line: string): string {
  let [text, bytes] = ["", 0];
  for (const character of line) {
    const size = new TextEncoder().encode(character).length;
    if (bytes + size > LONGEST_LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    [text, bytes] = [text + character, bytes + size];
  }
  return `${text}\r\n`;
}

export function calendarEntry(invitation: Invitation & { meets: number }, description: string, now: number): string {
  const { id, name, place, meeting, meets, ends } = invitation;
  const at = meeting?.map((degrees) => degrees.toFixed(5));
  const location = [place, at && `(${at.join(", ")})`].filter(Boolean).join(" ");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Zugwerk//Game of Gravel//EN",
    "BEGIN:VEVENT",
    `UID:${escaped(id)}@zugwerk`,
    `DTSTAMP:${stamp(now)}`,
    `DTSTART:${stamp(meets)}`,
    `DTEND:${stamp(ends && ends > meets ? ends : meets + USUAL_SECONDS)}`,
    `SUMMARY:${escaped(name)}`,
    location && `LOCATION:${escaped(location)}`,
    at && `GEO:${at.join(";")}`,
    `DESCRIPTION:${escaped(description)}`,
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.flatMap((line) => (line ? folded(line) : [])).join("");
}
