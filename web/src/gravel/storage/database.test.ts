import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { beforeAll, expect, test } from "vitest";
import { allRides, append, pendingDeletions, readEntries, readKit, removeRide } from "./database";

const SAMPLE = new URL("../../../../tests/fixtures/formats/gravel-phone-1.json", import.meta.url);
const { ride, entries, kit } = JSON.parse(readFileSync(SAMPLE, "utf8"));
const next = { ...entries.at(-1), n: entries.length + 1 };

// As the first release left a phone.
beforeAll(async () => {
  const database = await openDB("zugwerk-gravel", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("rides", { keyPath: "id" }).put(ride);
      fresh.createObjectStore("kits").put(kit, ride.id);
      const log = fresh.createObjectStore("entries");
      for (const entry of entries) log.put(entry, [ride.id, entry.n]);
      fresh.createObjectStore("deletions", { keyPath: "id" });
    },
  });
  database.close();
});

test("a ride that version 1 stored is read", async () => {
  expect([await allRides(), await readEntries(ride.id), await readKit(ride.id)]).toEqual([[ride], entries, kit]);
});

test("of two tabs that add the same step, one is refused", async () => {
  expect(await Promise.all([append(ride, [next]), append(ride, [next])])).toEqual([true, false]);
  expect(await readEntries(ride.id)).toEqual([...entries, next]);
});

test("a ride deleted with no signal leaves only its keys, for the server", async () => {
  await removeRide(ride, true);
  expect([await allRides(), await readEntries(ride.id), await readKit(ride.id)]).toEqual([[], [], undefined]);
  expect(await pendingDeletions()).toEqual([{ id: ride.id, code: ride.code, secret: ride.secret }]);
});
