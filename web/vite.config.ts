import { svelte } from "@sveltejs/vite-plugin-svelte";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { currentKernels } from "./plugins/kernels.ts";
import { pyodide } from "./plugins/pyodide.ts";

const installable = VitePWA({
  strategies: "injectManifest",
  srcDir: "src",
  filename: "service-worker.ts",
  injectRegister: false,
  injectManifest: {
    // Whatever is built is saved for offline use. The sizes are for the progress bar.
    globPatterns: ["**/*"],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    manifestTransforms: [(files) => ({ manifest: files.map((file) => ({ ...file, bytes: file.size })) })],
    rollupFormat: "iife",
  },
  manifest: {
    name: "Zugwerk",
    short_name: "Zugwerk",
    description: "A game table for Sternschach, Racetrack and Game of Gravel.",
    display: "standalone",
    theme_color: "#f6f5f1",
    background_color: "#f6f5f1",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  },
});

export default defineConfig({
  // Relative addresses let the app live in any folder of any web space.
  base: "./",
  plugins: [svelte(), currentKernels(), pyodide(), installable],
  worker: { format: "es" },
  build: {
    outDir: "../src/zugwerk/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    // Nearly every page needs most of `lib/`, and as dozens of tiny files it would cost more in headers than it weighs.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            {
              name: "lib",
              test: /src[\\/]lib[\\/](?!push|python|ui[\\/]Qr|backend[\\/](device|documents|thinkers|seen)|storage[\\/](databases|merging)|.*json-file)/,
            },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
