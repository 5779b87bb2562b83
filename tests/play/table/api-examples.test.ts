import { readFileSync } from "node:fs";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { hands, quietTable } from "./scene.ts";

const page = marked.lexer(readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8"));
const examples = page.flatMap((token) => (token.type === "code" && token.lang === "js" ? token.text : []));

test("the page has examples", () => expect(examples.length).toBeGreaterThan(5));

describe.each(GENERATIONS)("docs/api.md on V%i", (generation) => {
  test.each(examples.map((code) => [code.split("\n").at(-1), code]))("%s", async (last, command) => {
    const table = await quietTable({ generation, world: "ready" });
    const gm = await table.join("Gamemaster");
    const macro = await gm.window.Macro.create({ name: "Example", type: "script", command });
    expect(await hands(table).done(macro.execute())).toEqual(JSON.parse(last.split("; // ")[1]));
  });
});
