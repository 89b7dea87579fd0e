import { GUEST_NAMES, t } from "../locales";
import { Stored } from "../stored.svelte";
import { ApiError, request, token } from "./http";
import { hasServer } from "./site.svelte";

/** The name that this device's person has chosen, or "" while they play as a guest. */
export const playerName = new Stored("name", "");

/** Set when the server turns out not to know this device's player any more, until the person has been told. */
export const notice = $state({ forgotten: false });

let checked: Promise<void> | null = null;
let creating: Promise<void> | null = null;

/** Ask the server about this device's player, whom another device may have renamed or deleted. */
export function checkPlayer(): Promise<void> {
  checked = followServer().catch((error) => {
    checked = null;
    throw error;
  });
  return checked;
}

/** Make sure that the server knows this device's player, without asking them anything. */
export async function ensurePlayer(): Promise<void> {
  await (checked ?? checkPlayer());
  if (token.value) return;
  creating ??= createPlayer(playerName.value).finally(() => (creating = null));
  await creating;
}

/** `request`, for a route that needs a player. */
export const requestAsPlayer: typeof request = async (...call) => {
  await ensurePlayer();
  try {
    return await request(...call);
  } catch (error) {
    if (isUnknown(error)) checked = null;
    throw error;
  }
};

export async function rename(name: string): Promise<void> {
  playerName.value = hasServer ? (await requestAsPlayer<{ name: string }>("PATCH", "players/me", { name })).name : name;
}

/** Become a new player. */
export async function createPlayer(name: string): Promise<void> {
  const made = await request<{ token: string; name: string }>("POST", "players", { name: name || t("guest") });
  switchPlayer(made.token, name && made.name);
}

/** Become another player, or with no arguments nobody. */
export function switchPlayer(newToken = "", name = ""): void {
  token.value = newToken;
  playerName.value = name;
}

async function followServer(): Promise<void> {
  const [asked, known] = [token.value, playerName.value];
  const unchanged = () => token.value === asked && playerName.value === known;
  if (!asked) return;
  try {
    const { name } = await request<{ name: string }>("GET", "players/me");
    if (unchanged() && (known || !GUEST_NAMES.includes(name))) playerName.value = name;
  } catch (error) {
    if (!isUnknown(error)) throw error;
    if (token.value !== asked) return;
    switchPlayer();
    notice.forgotten = true;
  }
}

function isUnknown(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}
