import { t } from "../locales";
import { Stored } from "../stored.svelte";
import { ApiError, request, token } from "./http";

/** The name that this device's person has chosen, or "" while they play as a guest. */
export const playerName = new Stored("name", "");

let confirmed: Promise<void> | null = null;

/** Make sure that the server knows this device's player, without asking them anything. */
export function ensurePlayer(): Promise<void> {
  confirmed ??= confirmOrCreate().catch((error) => {
    confirmed = null;
    throw error;
  });
  return confirmed;
}

/** `request`, for a route that needs a player. */
export const requestAsPlayer: typeof request = async (...call) => {
  await ensurePlayer();
  return request(...call);
};

export async function rename(name: string): Promise<void> {
  playerName.value = (await requestAsPlayer<{ name: string }>("PATCH", "players/me", { name })).name;
}

/** Become another player, or with no arguments nobody. */
export function switchPlayer(newToken = "", name = ""): void {
  token.value = newToken;
  playerName.value = name;
  confirmed = null;
}

async function confirmOrCreate(): Promise<void> {
  if (token.value) {
    try {
      await request("GET", "players/me");
      return;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    }
  }
  token.value = (await request<{ token: string }>("POST", "players", { name: playerName.value || t("guest") })).token;
}
