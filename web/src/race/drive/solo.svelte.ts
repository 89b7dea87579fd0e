import { attempt } from "../../lib/ui/toasts.svelte";
import type { Player } from "../../table/board-ui";
import { drive } from "../model/services";
import type { Drive, Motion, Options, RaceScene } from "../model/types";

/** A drive that no table keeps, for the lesson, the coach and the track of the day. Python replays it from its start. */
export class Solo {
  /** Before the first action, and after each that was played here. */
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

  get actions(): string[] {
    return this.scene.moves.flatMap((move) => move.action ?? []);
  }

  readonly play = (action: string): Promise<boolean> =>
    attempt(() => this.#reach([...this.actions, action], this.#drives, true));

  /** Go on with a drive that was left after `actions`. */
  resume(actions: string[]): Promise<void> {
    return this.#reach(actions, this.#drives.slice(0, 1), false);
  }

  /** Take back `count` actions, or all there are. */
  undo(count = 1): void {
    const actions = this.actions.slice(0, -count);
    const earlier = this.#drives.filter(({ moves }) => moves.length <= actions.length);
    attempt(() => this.#reach(actions, earlier, false));
  }

  /** `earlier` are the known drives on the way to the end of `actions`. */
  async #reach(actions: string[], earlier: Drive[], fresh: boolean): Promise<void> {
    const before = this.#drives;
    const isKnown = earlier.at(-1)?.moves.length === actions.length;
    const drives = isKnown ? earlier : [...earlier, await drive(this.options, this.car, actions)];
    if (before === this.#drives) [this.#drives, this.#fresh] = [drives, fresh];
  }
}
