import { mount } from "svelte";
import App from "./shell/App.svelte";
import "./shell/installation.svelte";
import { startServiceWorker } from "./shell/offline";
import { askServer, staticGame } from "./shell/site.svelte";
import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/styles/controls.css";

mount(App, { target: document.querySelector("#app") ?? document.body });
if (!staticGame) askServer().catch(() => {});
startServiceWorker();
