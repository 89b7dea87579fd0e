import { openTable } from "../../table/create";

export function quickStart(): Promise<void> {
  return openTable("race", {
    options: { preset: "beginner" },
    seats: [{ kind: "local" }, { kind: "bot", level: "easy" }],
  });
}
