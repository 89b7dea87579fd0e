import { MediaQuery } from "svelte/reactivity";
import { Stored } from "../stored.svelte";

export const theme = new Stored<"system" | "light" | "dark">("theme", "system");
const systemIsDark = new MediaQuery("prefers-color-scheme: dark");

export function isDark(): boolean {
  return theme.value === "system" ? systemIsDark.current : theme.value === "dark";
}
