// Each test makes one mistake in a copy of the source, and expects the type checker to point at it.

import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { fromRoot } from "../../tools/paths.ts";

const MISTAKES = [
  ["src/wulfach/rules/moves.ts", "export type ActMove =", 'export type ActMove = | { type: "shrug" }'],
  ["src/caos/chat/check-actions.ts", 'type: "canon"', 'type: "cannon"'],
  ["src/wulfach/rules/tokens.ts", 'refuse("placeAll"', 'refuse("placeEverything"'],
  ["src/caos/data/check-schema.ts", "revealed: booleanField()", "revealed: textField()"],
];

/** The type errors in the files that the mistakes concern, as "file: the line's text: message". */
function errorsWithMistakes(): string[] {
  const { config } = ts.readConfigFile(fromRoot("tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());
  const host = ts.createCompilerHost(options);
  host.readFile = (file) =>
    MISTAKES.filter(([name]) => file.endsWith(name)).reduce(
      (text, [, right, wrong]) => {
        expect(text).toContain(right);
        return text.replace(right, wrong);
      },
      readFileSync(file, "utf8"),
    );
  const program = ts.createProgram(fileNames, options, host);
  return [...MISTAKES.map(([name]) => name), "src/wulfach/data/act-moves.ts"].flatMap((name) => {
    const file = program.getSourceFile(fromRoot(name))!;
    return program.getSemanticDiagnostics(file).map(({ start, messageText }) => {
      const before = file.text.slice(0, start);
      const declaration = [...before.matchAll(/^export (?:function|const) (\w+)/gm)].at(-1)?.[1];
      return `${name} in ${declaration}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
    });
  });
}

test(
  "a move without input schema or undo, a misspelt move or reason, and a wrong schema do not compile",
  { timeout: 240_000 },
  () => {
    const errors = errorsWithMistakes();
    for (const expected of [
      /act-moves\.ts.*'shrug' is missing/,
      /rules\/moves\.ts in rewind: Function lacks ending return/,
      /check-actions\.ts.*"cannon"/,
      /tokens\.ts.*"placeEverything"/,
      /check-schema\.ts.*The schema differs from the state/,
    ])
      expect(errors).toContainEqual(expect.stringMatching(expected));
  },
);
