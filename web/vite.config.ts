import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";

const FONTS = { alegreya: "@fontsource/alegreya", nunito: "@fontsource-variable/nunito" };

/** Vite lists the licences of scripts alone, and a font's licence must travel with it. */
const fontLicences: Plugin = {
  name: "font-licences",
  async generateBundle() {
    for (const [font, folder] of Object.entries(FONTS)) {
      const source = await this.fs.readFile(`node_modules/${folder}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `assets/licences-${font}.txt`, source });
    }
  },
};

/** The content policy forbids style attributes. Svelte writes one around a component given `--name=…`: theme.css has it. */
const noInlineStyle: Plugin = {
  name: "no-inline-style",
  enforce: "post",
  transform(source, file) {
    if (!file.endsWith(".svelte")) return;
    const code = source.replaceAll('<svelte-css-wrapper style="display: contents">', "<svelte-css-wrapper>");
    if (/<\w[^<>]* style="/.test(code)) this.error('The content policy forbids style="…". Use a class, or style:name={value}.');
    return { code, map: null };
  },
};

export default defineConfig({
  // Every address is relative, so that a proxy may serve the page under any path.
  base: "./",
  plugins: [svelte(), noInlineStyle, fontLicences],
  build: {
    outDir: "../src/tablee/server/page",
    // Drawings stay files of their own: the browser caches them, and the script stays small.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licences.txt" },
  },
});
