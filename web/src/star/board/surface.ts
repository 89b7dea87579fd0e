import type { Cell } from "../types";
import type { Flight, Picture } from "./picture";
import type { Pointer } from "./selection.svelte";
import type { Sight } from "./sight.svelte";

/** What the star and the layers are both given. */
export interface SurfaceProps {
  picture: Picture;
  flight: Flight | null;
  sight: Sight;
  cursor: Cell | null;
  /** The pieces and targets in words, for a screen reader. */
  names: Map<Cell, string>;
  ontap(pointer: Pointer): void;
  onhover(pointer: Pointer | null): void;
  onpress(cell: Cell): void;
}
