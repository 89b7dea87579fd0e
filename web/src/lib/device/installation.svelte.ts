import { MediaQuery } from "svelte/reactivity";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installed = new MediaQuery("not (display-mode: browser)");
/** The browser's offer to install the app, where it makes one. */
export const installation = $state<{ offer?: InstallOffer }>({});

addEventListener("beforeinstallprompt", (event) => (installation.offer = event as InstallOffer));
addEventListener("appinstalled", () => delete installation.offer);
