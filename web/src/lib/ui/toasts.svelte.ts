import { ApiError } from "../api/http";
import { fill, language, lookUp } from "../i18n";
import { t } from "../locales";
import { inGerman, refusals } from "../locales/refusals";
import { isFull } from "../storage/values.svelte";

interface Toast {
  text: string;
  kind: "note" | "error";
  undo?: () => unknown;
}

let shown = $state.raw<Toast[]>([]);

export function toasts(): Toast[] {
  return shown;
}

function show(added: Toast, ms: number): void {
  shown = [...shown.filter((other) => other.text !== added.text).slice(-2), added];
  setTimeout(() => dismiss(added), ms);
}

export function toast(text: string, kind: Toast["kind"] = "note"): void {
  show({ text, kind }, kind === "error" ? 9000 : 4000);
}

/** Say what a tap has just removed, with a button that brings it back. What cannot come back asks first: `Confirm`. */
export function offerUndo(text: string, undo: () => unknown): void {
  show({ text, kind: "note", undo }, 9000);
}

export function takeBack(offer: Toast): void {
  if (!offer.undo || !shown.includes(offer)) return;
  dismiss(offer);
  attempt(offer.undo);
}

export function dismiss(gone: Toast): void {
  shown = shown.filter((other) => other !== gone);
}

/** An error in the reader's language. The server's own English is the most exact, so English readers get that. */
export function errorText(error: unknown): string {
  if (isFull(error)) return t("storage.full");
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { code, message } = error;
  if (language.value === "en") return message || (lookUp(`error.${code}`, error.params) ?? code);
  const params = inGerman(code, error.params);
  return lookUp(`error.${code}`, params) ?? fill(refusals[code] ?? (message || code), params);
}

/** Run what a button does, and show its error if it fails. Returns whether it went well. */
export async function attempt(task: () => unknown): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    toast(errorText(error), "error");
    return false;
  }
}
