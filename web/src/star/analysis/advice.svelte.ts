import { tool } from "../../lib/backend/tools";
import { momentOf } from "../model/api";
import type { Advice, View } from "../model/types";

/** The engine's best lines for each position that it has been asked about, so that none is searched twice. */
export class AdviceCache {
  readonly #asked = new Map<string, Promise<Advice>>();
  #answers = $state.raw<Record<string, Advice>>({});
  /** The position whose last request has failed. */
  failed = $state<string | null>(null);

  known(view: View): Advice | undefined {
    return this.#answers[view.position];
  }

  async ask(view: View): Promise<Advice> {
    const { position } = view;
    const request = this.#asked.get(position) ?? tool<Advice>("star", "best", { ...momentOf(view), lines: true });
    this.#asked.set(position, request);
    this.failed = null;
    try {
      const advice = await request;
      this.#answers = { ...this.#answers, [position]: advice };
      return advice;
    } catch (error) {
      this.#asked.delete(position);
      this.failed = position;
      throw error;
    }
  }
}
