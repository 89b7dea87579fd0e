import { mount } from "svelte";
import App from "./app/App.svelte";
import "./lib/device/installation.svelte";
import { askServer, hasServer } from "./lib/api/site.svelte";
import { startServiceWorker } from "./lib/device/offline.svelte";
import { dropSecondTaps } from "./lib/ui/double-tap";
import "./lib/styles/tokens.css";
import "./lib/styles/base.css";
import "./lib/styles/controls.css";

dropSecondTaps();
mount(App, { target: document.querySelector("#app") ?? document.body });
if (hasServer) askServer().catch(() => {});
void startServiceWorker();
