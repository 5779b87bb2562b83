import { defineConfig, type Plugin } from "vite";
import en from "./lang/en.json" with { type: "json" };
import it from "./lang/it.json" with { type: "json" };

/**
 * A second file at start would cost every player a round trip. And a chunk that imported the entry would get a second
 * copy of the system from a host that redirects the script or adds a query to its address.
 */
const selfContainedChunks: Plugin = {
  name: "self-contained-chunks",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === "chunk" && file.imports.length)
        this.error(`${file.fileName} must load alone, but it imports ${file.imports.join(", ")}`);
  },
};

/** Foundry revives stored rolls and sheet choices by class name. The source map has the names of functions. */
const CLASSES_ONLY = { class: true, function: false };

/** For src/core/foundry/vocabulary.ts. */
const VOCABULARY = [en, it].map(({ SOGLIA: { Difficulty, Intent, Score, Stat, StatShort } }) => ({
  Difficulty,
  Intent,
  Score,
  Stat,
  StatShort,
}));

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  define: { VOCABULARY },
  plugins: [selfContainedChunks],
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "soglia.js" },
    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames: CLASSES_ONLY }, compress: { keepNames: CLASSES_ONLY }, codegen: true },
        comments: false,
        chunkFileNames: "chunks/[name]-[hash].js",
      },
    },
  },
});
