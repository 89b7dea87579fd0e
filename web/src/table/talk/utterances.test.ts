import { expect, test } from "vitest";
import { Utterances } from "./utterances";

function secondsHeard(rate, ...parts) {
  const heard = [];
  const utterances = new Utterances(rate, (samples) => heard.push(Math.round(samples.length / 1600) / 10));
  for (const [seconds, volume] of parts) {
    utterances.push(Float32Array.from({ length: seconds * rate }, (_, at) => volume * Math.sin((2000 * at) / rate)));
  }
  return heard;
}

test.each([8000, 44_100, 48_000])("a pause ends an utterance and a breath does not, at %i Hz", (rate) => {
  expect(secondsHeard(rate, [2, 0], [1, 0.3], [0.4, 0], [1, 0.3], [2, 0], [1, 0.3], [1, 0])).toEqual([3.5, 2.1]);
});

test("silence and a click are never sent", () => {
  expect(secondsHeard(48_000, [3, 0.002], [0.05, 0.9], [3, 0.002])).toEqual([]);
});

test("talk without a pause comes in pieces", () => {
  expect(secondsHeard(16_000, [13, 0.5])).toEqual([12]);
});
