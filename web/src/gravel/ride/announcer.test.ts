import { beforeEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Entry, LegStep, View } from "../model/types";
import { Announcer } from "./announcer";
import { fanOut } from "./fan";

const step = (turn: string, metres: number, more = {}) =>
  ({ turn, metres, announce: turn !== "straight", federal_road_at: [], leg: "dice", ...more }) as unknown as LegStep;
const viewOf = (leg: LegStep[], more = {}) => ({ leg, metres: 0, phase: "riding", to_go: 2, ...more }) as View;
const THROW = [{ action: { type: "throw" }, effects: [] }] as unknown as Entry[];

let said: string[];
let announcer: Announcer;

beforeEach(() => {
  language.value = "en";
  said = [];
  announcer = new Announcer((text) => said.push(text));
});

test("a turn is announced ahead and again at the junction, once each, also when the junction before is counted", () => {
  const [first, second] = [step("straight", 100), step("straight", 100)];
  const last = step("left", 900);
  for (const along of [50, 60, 90]) announcer.moved(viewOf([first, second, last]), along);
  for (const along of [10, 60, 70, 90]) announcer.moved(viewOf([second, last], { metres: 100 }), along);
  expect(said).toEqual(["In 150 metres: Left.", "Now: Left."]);
});

test("the street and the surface are named ahead of a turn, and not again at it", () => {
  const view = viewOf([step("straight", 200), step("left", 900, { name: "Mühlweg", surface: "gravel" })]);
  for (const along of [50, 170]) announcer.moved(view, along);
  expect(said).toEqual(["In 150 metres: Left, Mühlweg, gravel.", "Now: Left."]);
});

test("at the start the way is given by the compass, since the group may face anywhere", () => {
  announcer.happened(THROW, viewOf([step("left", 300, { degrees: -130 })], { junction: { arms: [] } }));
  expect(said).toEqual(["Head south-west. 2 junctions."]);
});

test("a major road and a dead end are called out where they are", () => {
  language.value = "de";
  const view = viewOf([step("straight", 1400, { federal_road_at: [300], dead_end: "water", turn_back_at: 700 })]);
  for (const along of [280, 680]) announcer.moved(view, along);
  expect(said).toEqual(["Jetzt: Vorsicht: Bundesstraße.", "Jetzt: Gewässer: wenden."]);
});

test("after a block it says to turn round, and the junction's turn only when the group is back there", () => {
  const view = viewOf([step("left", 900)], { way_back: 1000 });
  announcer.happened([{ action: { type: "blocked" }, effects: [{ type: "blocked" }] }] as Entry[], view, -1000);
  for (const along of [-1000, -500, -150, -30]) announcer.moved(view, along);
  expect(said).toEqual(["Turn round, 1.0 km back.", "In 150 metres: Left.", "Now: Left."]);
});

test("from a place that the way leads on from, it does not say to turn round", () => {
  const view = viewOf([step("left", 900)], { way_back: 300, onward: true });
  announcer.happened([{ action: { type: "resume" }, effects: [] }] as unknown as Entry[], view, -300);
  expect(said).toEqual(["Ride on, 300 m to the junction."]);
});

test("without a GPS it says to turn round and the turn after that, and on the way it skips the turn behind", () => {
  const blocked = [{ action: { type: "blocked" }, effects: [{ type: "blocked" }] }] as Entry[];
  announcer.happened(blocked, viewOf([step("sharp-left", 900)], { way_back: 0 }));
  const home = viewOf([step("right", 1200, { dead_end: "turned", turn_back_at: 600 })], { phase: "home" });
  announcer.happened([{ action: { type: "home" }, effects: [] }] as unknown as Entry[], home, 600);
  expect(said).toEqual(["Turn round, back to the junction. Then: Sharp left.", "Way home: turn round."]);
});

test("the time to turn back is said when it draws near, and not again", () => {
  for (const level of ["ok", "soon", "soon", "now", "now"]) announcer.timed(viewOf([], { turn_back: { level } }));
  expect(said).toEqual(["Turn back soon, to be home in time.", "Turn back now, to be home in time."]);
});

test("close arms are drawn far enough apart for their labels, and others stay where they are", () => {
  const [left = 0, one = 0, other = 0] = fanOut([-120, 10, 15], 38);
  expect([left, Math.round(other - one)]).toEqual([-120, 38]);
});
