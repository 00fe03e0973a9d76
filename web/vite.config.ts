import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  // Every address is relative, so that a proxy may serve the page under any path.
  base: "./",
  plugins: [svelte()],
  build: {
    outDir: "../src/tablee/server/page",
    // Drawings stay files of their own: the browser caches them, and the script stays small.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licences.txt" },
  },
});
