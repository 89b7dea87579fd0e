import type { Colour } from "../../lib/ui/colours";
import type { SeatPlan } from "../board-ui";

/** Each seat's colour, as the server will give it: a seat whose `usual` one another has picked gets one set free. */
export function plannedColours(seats: readonly SeatPlan[], usual: readonly Colour[]): Colour[] {
  const picked = seats.map((seat) => seat.colour);
  const freed = usual.filter((colour, seat) => picked[seat] && !picked.includes(colour));
  return usual.map((colour, seat) => picked[seat] ?? ((picked.includes(colour) && freed.shift()) || colour));
}
