import { beforeEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Car, Effect, RaceScene } from "../model/types";
import { ending } from "./ending";
import { bestTime } from "./times";

beforeEach(() => {
  language.value = "en";
});

const finished = (moves: number): Partial<Car> => ({ status: "finished", moves });

function race(cars: Partial<Car>[], reader: number, effects: Partial<Effect>[] = [], more = {}): RaceScene {
  const players = ["Ada", "Bo", "Cy"].slice(0, cars.length).map((name, seat) => ({ name, mine: seat === reader }));
  return { state: { cars }, players, moves: [{ effects }], options: { par: 12, track: {} }, ...more } as RaceScene;
}

const story = (scene: RaceScene) =>
  ending.story?.(scene, { reason: "finish", winners: [0], places: scene.players.map((_, seat) => seat + 1) }).join(" ");

test("the winner hears the margin to the second, and a loser their own", () => {
  const cars = [finished(13), finished(14), finished(17)];
  expect(story(race(cars, 0))).toBe("You took 13 moves, 1 over par. That is 1 move fewer than Bo.");
  expect(story(race(cars, 2))).toBe("Ada took 13 moves, 1 over par. You took 4 more.");
});

test("a spectator hears of the crash that put the other car out", () => {
  const effects: Partial<Effect>[] = [
    { type: "hit", seat: 0, other: 1 },
    { type: "out", seat: 1, cause: "no-move" },
  ];
  expect(story(race([finished(12), { status: "out" }], -1, effects))).toBe(
    "Ada took 12 moves, exactly par. Nobody else reached the finish. Bo had one collision. Bo had no move left, and is out.",
  );
});

test("a best time is measured against one's own earlier races on the course, however often it is shown", () => {
  const told = (tableId: string, moves: number, earlier: string[], laps = 1) =>
    bestTime(race([finished(moves)], 0, [], { tableId, options: { track: {}, laps } }), 0, earlier)[0]?.text;
  expect(told("a", 15, [])).toBe("Your time to beat here: 15 moves");
  expect([told("b", 13, ["a"]), told("b", 13, ["a"])]).toEqual(Array(2).fill("A new best here, by 2 moves!"));
  expect(told("c", 13, ["b", "a"])).toBe("Your best here: 13 moves");
  expect(told("two laps", 30, ["c", "b", "a"], 2)).toBe("Your time to beat here: 30 moves");
  expect(told("another person's", 20, [])).toBe("Your time to beat here: 20 moves");
});
