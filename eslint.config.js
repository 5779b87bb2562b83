import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

const banImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const otherGame = (game) => ({ regex: `(^|/)${game}/`, message: "Games never import each other, nor core a game." });
const impure = {
  // The keys of the language file are the type of a refusal's reason.
  regex: "^(?!(\\./|\\.\\./\\.\\./core/rules/)[\\w-]+\\.ts$|(\\.\\./){3}lang/en\\.json$)",
  message: "Rules import only other rules.",
};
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
