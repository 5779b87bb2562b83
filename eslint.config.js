import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

const banImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const otherGame = (game) => ({ regex: `(^|/)${game}/`, message: "Games never import each other, nor core a game." });
const impure = {
  // The keys of the language file are the type of a refusal's reason.
  regex: "^(?!(\\./|\\.\\./\\.\\./core/rules/)[\\w-]+\\.ts$|(\\.\\./){3}lang/en\\.json$)",
  message: "Rules import only other rules.",
};
/** Lowest first. A folder uses only those before it, and the loose files beside them come last. */
const LAYERS = {
  core: ["rules", "foundry", "seal", "referee", "forms", "chat", "apps"],
  wulfach: ["rules", "data", "commands", "chat", "apps"],
  caos: ["rules", "data", "commands", "chat", "apps"],
};
const zones = Object.entries(LAYERS).flatMap(([area, layers]) =>
  layers.map((layer, index) => ({
    target: `src/${area}/${layer}`,
    from: `src/${area}`,
    except: layers.slice(0, index + 1),
    message: `${area}/${layer} may use only the folders below it.`,
  })),
);
const HOST_GLOBALS =
  "game foundry ui canvas CONFIG CONST Hooks Roll Actor Item ChatMessage Cards Combat Handlebars fromUuid fromUuidSync " +
  "window self document globalThis navigator location localStorage sessionStorage process " +
  "Date performance crypto setTimeout setInterval fetch";

export default defineConfig(
  globalIgnores(["dist", "build", "release", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["{src,sandbox,tools,bench}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  // A view is the context of a template, and its type is what it builds.
  { files: ["src/**/*-view.ts"], rules: { "@typescript-eslint/explicit-module-boundary-types": "off" } },
  {
    files: ["src/**"],
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts"] },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
      // A method that subclasses override names its parameters.
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-non-null-assertion": "off" },
  },
  { files: ["src/core/**"], rules: banImports(otherGame("wulfach"), otherGame("caos")) },
  { files: ["src/wulfach/**"], rules: banImports(otherGame("caos")) },
  { files: ["src/caos/**"], rules: banImports(otherGame("wulfach")) },
  {
    files: ["src/*/rules/**"],
    rules: {
      ...banImports(impure),
      "no-restricted-globals": ["error", ...HOST_GLOBALS.split(" ")],
      "no-restricted-syntax": ["error", { selector: "ImportExpression", message: impure.message }],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
