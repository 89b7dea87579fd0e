/** Results at the tasks of the day, until a club's server has them. This belongs to the first download. */
import { Stored } from "../../lib/stored.svelte";

export interface Result {
  game: string;
  day: string;
  actions: string[];
  slips: number;
  /** Tells the people at a shared device apart. It is "" if the server did not know the person yet. */
  by: string;
}

export const unsent = new Stored<Result[]>("daily.unsent", []);
