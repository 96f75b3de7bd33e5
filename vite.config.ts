import path from "node:path";
import { defineConfig, normalizePath } from "vite";

// Foundry stores Roll and sheet classes by name, and names hooks after applications.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    lib: { entry: "src/main.ts", formats: ["es"] },
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        entryFileNames: "irontithe.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Library mode keeps whitespace and comments unless told otherwise.
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
        comments: false,
        // From the project's root, so that a map says nothing of the machine that built it.
        sourcemapPathTransform: (source, map) =>
          normalizePath(path.relative(import.meta.dirname, path.resolve(path.dirname(map), source))),
        codeSplitting: {
          groups: [
            // Nothing is left in the entry, which would run twice if a chunk imported it by another URL than Foundry's.
            { name: "start", tags: ["$initial"], priority: 2 },
            // What a world fetches if it starts in mid-fight. Without its own group, it would draw in all of `play`.
            { name: "tracker", test: /[\\/](combat[\\/]turn-order|encounters[\\/]jobs)\.ts$/, priority: 1 },
            // The same, for a world that has an aura or a zone.
            { name: "scenery", test: /[\\/]map[\\/]scenery\.ts$/, priority: 1 },
            // With all that it imports, so that the first action waits for one file.
            { name: "play", test: /src[\\/]irontithe[\\/]play\.ts$/ },
          ],
        },
      },
    },
  },
});
