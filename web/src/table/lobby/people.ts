/** The people who take turns at this device. Each is a player of their own, whose key stays here. */
import { token } from "../../lib/api/http";
import { checkPlayer, createPlayer, playerName, switchPlayer } from "../../lib/api/identity.svelte";
import { Stored } from "../../lib/stored.svelte";
import { t } from "../locales";

export interface Person {
  token: string;
  name: string;
}

/** All but the one whose turn it is. */
export const others = new Stored<Person[]>("people", []);

async function handOver(become: () => unknown): Promise<void> {
  const last = { token: token.value, name: playerName.value };
  await become();
  others.value = [last, ...others.value].filter((person) => person.token && person.token !== token.value);
}

export const addPerson = (name: string): Promise<void> => handOver(() => createPlayer(name));

/** `addPerson`, unless somebody of this name has played here. */
export async function nextPerson(name: string): Promise<void> {
  const names = [playerName.value, ...others.value.map((person) => person.name)];
  const known = names.find((other) => other && other.toLowerCase() === name.trim().toLowerCase());
  if (known) throw new Error(t("people.known", { name: known }));
  await addPerson(name);
}

export async function goOnAs(person: Person): Promise<void> {
  await handOver(() => switchPlayer(person.token, person.name));
  await checkPlayer();
}
