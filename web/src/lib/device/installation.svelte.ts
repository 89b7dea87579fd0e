import { MediaQuery } from "svelte/reactivity";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const standalone = new MediaQuery("not (display-mode: browser)");
let offer = $state.raw<InstallOffer | null>(null);

/** Whether the app is installed, or else the browser's offer to install it, where it makes one. */
export const installation = {
  get offer() {
    return offer;
  },
  get done() {
    return standalone.current;
  },
};

addEventListener("beforeinstallprompt", (event) => {
  offer = event as InstallOffer;
});
addEventListener("appinstalled", () => {
  offer = null;
});
