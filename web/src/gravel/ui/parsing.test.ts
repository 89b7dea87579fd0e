import { expect, test } from "vitest";
import { localInput, nextTime, parseNames, parseNumber, parsePoint } from "./parsing";

test.each([
  "50.0051, 8.7123",
  "50,0051 8,7123",
  "50,0051; 8,7123",
  "(50.0051,8.7123)",
  "50.0051° N, 8.7123° O",
  "geo:50.0051,8.7123?z=12",
  "https://www.openstreetmap.org/#map=15/50.0051/8.7123",
  "https://www.openstreetmap.org/?mlat=50.0051&mlon=8.7123#map=9/49.1/7.2",
  "https://www.google.com/maps/@50.0051,8.7123,14z",
  "https://www.google.com/maps/place/X/@49.9,8.1,9z/data=!3d50.0051!4d8.7123",
  "https://maps.apple.com/?ll=50.0051%2C8.7123",
])("a place is read from %s", (text) => {
  expect(parsePoint(text)).toEqual([50.0051, 8.7123]);
});

test("south and west are negative, and a name or a latitude past the pole is no place", () => {
  expect([parsePoint("33.9° S, 70.5° W"), parsePoint("−33.9, -70.5")]).toEqual([
    [-33.9, -70.5],
    [-33.9, -70.5],
  ]);
  expect(["Bad Berneck", "95.1, 8.2", "50.1"].map(parsePoint)).toEqual([null, null, null]);
});

test("a number has a comma or a point", () => {
  expect(["12,5", " 12.5 ", "", "1e3", "1,2,3"].map(parseNumber)).toEqual([12.5, 12.5, null, Number.NaN, Number.NaN]);
});

test("pasted names are parted, trimmed and taken once", () => {
  expect(parseNames("Ada,  Ben  Bo\r\nCem;Ada\t")).toEqual(["Ada", "Ben Bo", "Cem"]);
});

test("the time to be home is the next such time after the meeting", () => {
  const meets = new Date("2030-06-02T19:00").getTime() / 1000;
  expect(localInput(nextTime("22:30", meets))).toBe("2030-06-02T22:30");
  expect(localInput(nextTime("01:00", meets))).toBe("2030-06-03T01:00");
});
