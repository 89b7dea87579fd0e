import { mount } from "svelte";
import App from "./app/App.svelte";
import "./lib/device/installation.svelte";
import { askServer, staticGame } from "./lib/api/site.svelte";
import { startServiceWorker } from "./lib/device/offline";
import { dropSecondTaps } from "./lib/ui/double-tap";
import "./lib/styles/tokens.css";
import "./lib/styles/base.css";
import "./lib/styles/controls.css";

dropSecondTaps();
mount(App, { target: document.querySelector("#app") ?? document.body });
if (!staticGame) askServer().catch(() => {});
startServiceWorker();
