import type { Colour } from "../../lib/ui/colours";
import type { Flight, Picture, Pointed } from "../display/picture";
import type { Pointer } from "../display/selection.svelte";
import type { Viewpoint } from "../display/viewpoint.svelte";
import type { Cell } from "../model/types";

/** What the star and the layers are both given. */
export interface SurfaceProps {
  picture: Picture;
  flight: Flight | null;
  viewpoint: Viewpoint;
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
