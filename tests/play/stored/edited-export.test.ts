import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { characterOf, seated } from "../referee/scene.ts";
import { textOf } from "../table/scene.ts";
import { savedWorld } from "./saved.ts";

type Edit = (file: string) => string;

const inData = (change: (data: any) => unknown): Edit => {
  return (file) => {
    const data = JSON.parse(file);
    change(data);
    return JSON.stringify(data);
  };
};

const HARMLESS: Record<string, Edit> = {
  "a byte-order mark and Windows line ends": (file) => `\uFEFF${file.replaceAll("\n", "\r\n")}\r\n`,
  "tabs and blank lines": (file) => `\n${file.replaceAll("\n  ", "\n\t")}\n\n`,
  "accents as escapes": (file) => file.replaceAll("ò", "\\u00f2"),
  "a number in quotes": inData(({ system }) => (system.reserve = String(system.reserve))),
};

/** Each with the cause that the message names. */
const BROKEN: Record<string, [Edit, RegExp]> = {
  "a trailing comma": [(file) => file.replace(/\n}$/, ",\n}"), /not valid JSON.*position/],
  "its second half missing": [(file) => file.slice(0, file.length / 2), /not valid JSON/],
  "nothing in it": [() => "", /not valid JSON/],
  "a slip without a name": [inData(({ items }) => delete items[0].name), /items\.0\.name/],
  "a slip of no known type": [inData(({ items }) => (items[1].type = "INNOCENCE")), /items\.1\.type/],
  "a period after a type": [inData(({ items }) => (items[1].type = "innocence.")), /items\.1\.type/],
  "a score in words": [inData(({ system }) => (system.fear = "four")), /“Fear \(system\.fear\)” is "four".*0–30/],
  "a score that is too high": [
    inData(({ system }) => (system.innocence = 99)),
    /“Innocence \(system\.innocence\)” is 99/,
  ],
  "a fraction": [inData(({ system }) => (system.reserve = 1.5)), /“Reserve \(system\.reserve\)” is 1\.5/],
  "a blank score": [inData(({ system }) => (system.fear = "")), /system\.fear/],
  "no score at all": [inData(({ system }) => (system.fear = null)), /system\.fear/],
  "tokens below zero": [inData(({ items }) => (items[1].system.tokens = -1)), /items\.1\.system\.tokens\)” is -1/],
  "a state that does not exist": [
    inData(({ items }) => (items[0].system.state = "gone")),
    /state.*intact, consolidated/,
  ],
  "one quality for a list": [inData(({ system }) => (system.qualities = "Brave")), /system\.qualities/],
  "no name": [inData((data) => (data.name = " ")), /“name”/],
  "another type": [inData((data) => (data.type = "hero")), /kind|type/],
};

describe.each(GENERATIONS)("an exported character saved again by an editor, on generation %i", (generation) => {
  async function exportThenChange() {
    const [table, gm] = await seated(["Gamemaster"], { generation, world: savedWorld() });
    const actor = characterOf(gm, "villager");
    const file = JSON.stringify(actor.toCompendium(), null, 2);
    await table.until(actor.update({ name: "Changed", "system.reserve": 0 }));
    return { table, gm, actor, file };
  }

  test.each(Object.keys(HARMLESS))("imports with %s", async (edit) => {
    const { table, actor, file } = await exportThenChange();
    await table.until(actor.importFromJSON(HARMLESS[edit](file)));
    const { name, system, items } = JSON.parse(file);
    expect(actor.toObject()).toMatchObject({ name, system, items: items.map(({ system }) => ({ system })) });
  });

  test.each(Object.keys(BROKEN))("is refused with %s, and changes nothing", async (edit) => {
    const { table, gm, actor, file } = await exportThenChange();
    const before = table.snapshot();
    const [spoil, cause] = BROKEN[edit];
    expect(await table.until(actor.importFromJSON(spoil(file)))).toBe(actor);
    expect(gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("Nothing was changed")]);
    expect(textOf(new gm.window.DOMParser().parseFromString(gm.notifications[0].message, "text/html").body)).toMatch(
      cause,
    );
    expect(table.snapshot()).toEqual(before);
  });
});
