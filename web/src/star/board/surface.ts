import type { Colour } from "../../shell/colours";
import type { Cell } from "../types";
import type { Flight, Picture, Pointed } from "./picture";
import type { Pointer } from "./selection.svelte";
import type { Sight } from "./sight.svelte";

/** What the star and the layers are both given. */
export interface SurfaceProps {
  picture: Picture;
  flight: Flight | null;
  sight: Sight;
  cursor: Cell | null;
  pointed: Pointed | null;
  /** The colour of the army at home in each settled tip. */
  homes: Map<number, Colour>;
  /** The pieces and targets in words, for a screen reader. */
  names: Map<Cell, string>;
  ontap(pointer: Pointer): void;
  onhover(pointer: Pointer | null): void;
  onpress(cell: Cell): void;
}
