import { ApiError, request } from "../lib/api/http";
import { ensurePlayer } from "../lib/api/identity.svelte";
import type { Language } from "../lib/i18n";
import type { ReviewView } from "./types";

const POLL_MS = 700;

/** A table's review as the server has it, asked for again while work on it goes on. */
export class Review {
  view = $state.raw<ReviewView | null>(null);
  error = $state.raw<unknown>(null);

  readonly #path: string;
  #language: Language | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tableId: string) {
    this.#path = `tables/${tableId}/review`;
  }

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
    if (method === "POST") await ensurePlayer();
    const view = await request<ReviewView>(method, `${this.#path}${route}?language=${language ?? "en"}`);
    if (language !== this.#language) return view;
    this.view = view;
    this.error = null;
    if (view.status === "running" || view.model_report?.status === "running") this.#pollSoon();
    return view;
  }

  #pollSoon(): void {
    clearTimeout(this.#timer);
    if (this.#language) this.#timer = setTimeout(() => this.#refresh(false), POLL_MS);
  }
}
