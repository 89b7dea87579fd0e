import { defineConfig } from "vitest/config";

// The checks read the source as text, and need none of the app's plugins.
export default defineConfig({ test: { include: ["checks/*.test.ts"] } });
