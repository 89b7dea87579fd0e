import { attempt } from "../../lib/ui/toasts.svelte";
import type { Player } from "../../table/board-ui";
import { drive } from "../model/services";
import type { Drive, Motion, Options, RaceScene } from "../model/types";

/** A drive that no table keeps, for the lesson and the coach. The server replays it from its first action. */
export class Solo {
  /** After each action, and before the first. */
  #drives = $state.raw<Drive[]>([]);
  #fresh = $state(false);

  /** Without `car`, it begins with the choice of a start point. */
  static async begin(options: Options, car: Motion | null, player: Player): Promise<Solo> {
    return new Solo(options, car, player, await drive(options, car, []));
  }

  private constructor(
    private readonly options: Options,
    private readonly car: Motion | null,
    private readonly player: Player,
    first: Drive,
  ) {
    this.#drives = [first];
  }

  get scene(): RaceScene {
    const now = this.#drives.at(-1) as Drive;
    const table = { tableId: "", options: this.options, players: [this.player], helpAllowed: true };
    return { ...table, ...now, toMove: now.result ? null : 0, fresh: this.#fresh };
  }

  get begun(): boolean {
    return this.#drives.length > 1;
  }

  readonly play = (action: string): Promise<boolean> =>
    attempt(async () => {
      const before = this.#drives;
      const actions = [...this.scene.moves.flatMap((move) => move.action ?? []), action];
      const after = await drive(this.options, this.car, actions);
      if (before !== this.#drives) return;
      this.#drives = [...before, after];
      this.#fresh = true;
    });

  /** Take back `count` actions, or all there are. */
  undo(count = 1): void {
    this.#drives = this.#drives.slice(0, Math.max(this.#drives.length - count, 1));
    this.#fresh = false;
  }
}
