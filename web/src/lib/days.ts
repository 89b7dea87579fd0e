/** Days of the calendar, written 2027-01-31. */
import { language } from "./i18n";

/** By this device's calendar. */
export function today(now = new Date()): string {
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function daysAfter(day: string, count: number): string {
  return written(Date.parse(day) + count * 86_400_000);
}

export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}

function written(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
