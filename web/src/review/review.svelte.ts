import { ApiError, isUnreachable } from "../lib/api/http";
import { backendOf, canPlayHere, isLocal } from "../lib/backend";
import type { Language } from "../lib/i18n";
import type { ReviewView } from "./types";

const POLL_MS = 700;

/** A table's review as its backend has it, asked for again while work on it goes on. */
export class Review {
  view = $state.raw<ReviewView | null>(null);
  error = $state.raw<unknown>(null);

  #language: Language | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tableId: string) {}

  /** Have it made if need be, and keep it current in `language` until the returned function is called. */
  follow(language: Language): () => void {
    this.#language = language;
    void this.#refresh(true);
    return () => {
      this.#language = null;
      clearTimeout(this.#timer);
    };
  }

  async askForReport(): Promise<void> {
    await this.#ask("POST", "/report");
  }

  async #refresh(afresh: boolean): Promise<void> {
    try {
      const { status } = await this.#ask("GET");
      // It goes missing if the server restarts in the middle.
      if (status === "missing" || (afresh && status === "failed")) await this.#ask("POST");
    } catch (error) {
      const isRefused = error instanceof ApiError && [403, 404, 409, 429].includes(error.status);
      if (isRefused && this.view?.status !== "done") this.view = null;
      if (this.view) this.#pollSoon();
      if (!this.view || afresh) this.error = error;
    }
  }

  async #ask(method: string, route = ""): Promise<ReviewView> {
    const language = this.#language;
    const view = await this.#fetch(method, route, language ?? "en");
    if (language !== this.#language) return view;
    this.view = view;
    this.error = null;
    if (view.status === "running" || view.model_report?.status === "running") this.#pollSoon();
    return view;
  }

  /** A saved app keeps a server's finished review, to be read with no signal. */
  async #fetch(method: string, route: string, language: Language): Promise<ReviewView> {
    const { tableId } = this;
    const ask = backendOf(tableId)[method === "POST" ? "requestAsPlayer" : "request"];
    const asking = ask<ReviewView>(method, `tables/${tableId}/review${route}?language=${language}`);
    if (isLocal(tableId) || !canPlayHere() || method !== "GET") return asking;
    const [answer, seen] = await Promise.allSettled([asking, import("../lib/backend/seen")]);
    if (seen.status === "rejected") return asking;
    const part = `review.${language}`;
    if (answer.status === "fulfilled" && answer.value.story) void seen.value.remember(tableId, part, answer.value);
    const isAway = answer.status === "rejected" && isUnreachable(answer.reason);
    return (isAway && (await seen.value.recall<ReviewView>(tableId, part))) || asking;
  }

  #pollSoon(): void {
    clearTimeout(this.#timer);
    if (this.#language) this.#timer = setTimeout(() => this.#refresh(false), POLL_MS);
  }
}
