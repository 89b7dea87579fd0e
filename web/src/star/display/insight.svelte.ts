/** What the rules say about the position on the board. It is an extra: without an answer the board is still right. */
import { Resource } from "../../lib/resource.svelte";
import { inspect, threatsTo } from "../model/api";
import type { Cell, Control, Inspection, Threats } from "../model/types";

interface Questions {
  position: string;
  /** The seat whose threats are asked for. */
  watched: number | null;
  piece: Cell | null;
  /** An empty cell that is none of the piece's targets. Which those are can depend on the answer about the piece. */
  cell(): Cell | null;
}

export class Insight {
  readonly #threats;
  readonly #piece;
  readonly #cell;
  readonly #pending;

  constructor(questions: () => Questions) {
    const { position, watched, piece } = $derived(questions());
    const cell = $derived(questions().cell());
    const keyed = async <Answer>(key: string, answer: Promise<Answer>) => ({ key, answer: await answer });
    const about = (asked: Cell | null, signal: AbortSignal) =>
      asked ? keyed(`${position} ${asked}`, inspect(position, asked, signal)) : null;
    const threats = new Resource((signal) =>
      watched === null ? null : keyed(`${position} ${watched}`, threatsTo(watched, position, signal)),
    );
    const onPiece = new Resource((signal) => about(piece, signal));
    const onCell = new Resource((signal) => about(cell, signal));
    // A resource lets go of an old answer only after the board has drawn the new position with it.
    const current = <Answer>({ value }: Resource<{ key: string; answer: Answer }>, asked: unknown) =>
      value?.key === `${position} ${asked}` ? value.answer : null;
    this.#threats = () => current(threats, watched);
    this.#piece = () => current(onPiece, piece);
    this.#pending = () => threats.pending || onPiece.pending;
    this.#cell = () => current(onCell, cell);
  }

  /** Whether the threats or the inspection are still on their way. */
  get pending(): boolean {
    return this.#pending();
  }

  get threats(): Threats | null {
    return this.#threats();
  }

  get inspection(): Inspection | null {
    return this.#piece();
  }

  /** Who bears on `cursor`, if it is a target or an empty cell, and otherwise on the inspected piece. */
  control(cursor: Cell | null, isEmpty: boolean): Control | null {
    const inspection = this.inspection;
    if (!cursor) return inspection;
    const flight = isEmpty && inspection?.flights.find(({ cell }) => cell === cursor);
    if (flight) return { attackers: flight.covers, guards: [], stake: 0 };
    return isEmpty ? this.#cell() : (inspection?.targets[cursor] ?? inspection);
  }
}
