import { defineConfig, type Plugin } from "vite";
import en from "./lang/en.json" with { type: "json" };
import it from "./lang/it.json" with { type: "json" };

/** Foundry fetches a system's script on every load, so a second file at start costs every player a round trip. */
const oneFileAtStart: Plugin = {
  name: "one-file-at-start",
  generateBundle(_, bundle) {
    const entry = bundle["soglia.js"];
    if (entry?.type === "chunk" && entry.imports.length)
      this.error(`soglia.js must load alone, but it imports ${entry.imports.join(", ")}`);
  },
};

/**
 * Chunks import the entry by its plain address. A host that redirects it, or adds a query, would give them a second copy
 * with none of the first one's state. Importing itself costs nothing otherwise, and there makes the chunks' copy run first.
 */
const IMPORT_SELF = 'import "./soglia.js";';

/** Foundry revives stored rolls and sheet choices by class name. The source map has the names of functions. */
const CLASSES_ONLY = { class: true, function: false };

/** For src/core/vocabulary.ts. */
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
  plugins: [oneFileAtStart],
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "soglia.js" },
    rolldownOptions: {
      // Lazy chunks may then import shared code from the entry, instead of both importing it from a third file.
      preserveEntrySignatures: "allow-extension",
      output: {
        banner: ({ isEntry }) => (isEntry ? IMPORT_SELF : ""),
        keepNames: true,
        minify: { mangle: { keepNames: CLASSES_ONLY }, compress: { keepNames: CLASSES_ONLY }, codegen: true },
        comments: false,
        chunkFileNames: "chunks/[name]-[hash].js",
      },
    },
  },
});
