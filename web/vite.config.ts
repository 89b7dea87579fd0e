import { defineConfig } from "vite";

export default defineConfig({ base: "./", build: { outDir: "../src/zugwerk/static", emptyOutDir: true } });
