import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { lastNotice, said, textOf } from "../table/scene.ts";
import { chronicled } from "./reading.ts";

const MARKUP = `<img src=x onerror=alert(1)></style>"&[[1d6]]`;

describe.each(GENERATIONS)("the book and the exported log on V%i", (generation) => {
  test("one click saves one file, and shows its progress meanwhile", async () => {
    const { table, player, check, move, click, panel, sacrifice, consolidate } = await chronicled(generation);
    await consolidate();
    await move(player, await sacrifice(), "rollExtra");
    await check("AS");
    await click(await panel(player), "book");
    await table.until(player.game.soglia.chronicle.html());
    expect(lastNotice(player)).toBe(said(player, "Book.binding"));
    expect(player.downloads.map(({ name, type }) => [name.endsWith("-chronicle.html"), type])).toEqual([
      [true, "text/html"],
    ]);
  });

  test("it has a part for each game, needs no other file, and holds each picture once", async () => {
    const { gm, player, check, done, book, consolidate } = await chronicled(generation);
    await consolidate();
    await check("AS");
    await done(gm.game.soglia.caos.newDay({ awake: gm.game.actors.contents }));
    await check("AS");
    const page = await book(player);
    const css = page.querySelector("style").textContent;
    const addresses = [...css.matchAll(/url\("([^"]*)"\)/g)].map(([, address]) => address);
    expect(addresses.filter((address) => !address.startsWith("data:"))).toEqual([]);
    expect(page.querySelectorAll("[src], link, script, [href]:not([href^='#'])")).toHaveLength(0);
    const pictures = [...page.querySelectorAll(".s-playing")].map(({ dataset }) => dataset.picture);
    expect([pictures.length, new Set(pictures).size, css.split(`[data-picture="${pictures[0]}"]`).length]).toEqual([
      2, 1, 2,
    ]);
    const order = [...page.querySelectorAll(".part, .cover, .cast, .chapter, .epilogue")].map(
      ({ className }) => className,
    );
    expect(order.join()).toBe("part wulfach,cover,cast,chapter,epilogue,part caos,cover,cast,chapter,chapter,epilogue");
  });

  test("the epilogue says what each character kept, lost and became", async () => {
    const { player, move, book, sacrifice, consolidate } = await chronicled(generation);
    await consolidate();
    const lost = await sacrifice();
    await move(player, lost, "rollExtra");
    const rows = [...(await book(player)).querySelectorAll(".epilogue :is(dt, dd)")].map(textOf).join("|");
    expect(rows).toMatch(
      /^Kept\|Faith \(Consolidated\) Day 1\|Lost\|Trust Suspicion Day 1\|Became\|Fear 2 · Lycanthropy 1 · Innocence 1$/,
    );
  });

  test("a hero's epilogue has only lasting losses, and one chapter has no contents", async () => {
    const { player, hero, check, done, book } = await chronicled(generation);
    await check("AS");
    const { pf, pp } = hero.system;
    await done(hero.update({ "system.pf.value": pf.max - 2, "system.pp.value": pp.max - 1 }));
    const page = await book(player);
    const rows = [...page.querySelectorAll(".epilogue :is(dt, dd)")].map(textOf).join("|");
    expect(rows).toContain(`|Lost|2 PF|Became|Base values: PF ${pf.max} · PP ${pp.max} · `);
    expect(page.querySelector("nav")).toBeNull();
  });

  test("a back written after the flip is on the slip's figure and in the epilogue", async () => {
    const { gm, player, trust, act, pushAll, move, done, book } = await chronicled(generation);
    const message = await act(20, [1, 2, 3], "Hide the knife");
    await pushAll(message);
    await move(player, message, "sacrifice", { innocence: trust.id });
    await done(gm.game.soglia.wulfach.writeContrappasso(trust, "Too late"));
    const backs = (await book(player)).querySelectorAll(".s-reverse, .epilogue em");
    expect([...backs].map(textOf)).toEqual(["Too late", "Too late"]);
  });

  test("users' text stays text", async () => {
    const { player, villager, hero, trust, check, move, done, book, sacrifice } = await chronicled(generation);
    for (const document of [villager, hero, trust]) await done(document.update({ name: MARKUP }));
    await move(player, await sacrifice(MARKUP), "say", { text: MARKUP });
    await move(player, await check("AS"), "canon", { text: MARKUP });
    const page = await book(player);
    expect(page.querySelectorAll("img")).toHaveLength(0);
    const typed = [".cast h3", ".s-tale h3 b", ".s-told span", ".s-reverse", ".epilogue h3"];
    for (const selector of typed) expect(textOf(page.querySelector(selector)), selector).toBe(MARKUP);
  });

  test("the log gives the intent, the dice or cards, the narration and the result", async () => {
    const { table, player, act, check, move } = await chronicled(generation);
    const italian = await table.join("Player 2", { lang: "it" });
    const climb = await act(4, [6, 1], "Keep the vigil");
    await move(player, climb, "say", { text: "I light the lamp." });
    await move(player, climb, "push", { die: 0 });
    const drawn = await check("9S");
    const logOf = ({ game }, { id }) => game.messages.get(id).export().split("\n").slice(1);
    expect(logOf(player, climb)).toEqual([
      "Agnese: Keep the vigil",
      "Fear against Lycanthropy · The Inquisitor opposes",
      "Threshold: 4",
      "Fear: 6 (not counted: 1)",
      "Agnese: I light the lamp.",
      "Agnese climbs the threshold of 4 with 6.",
    ]);
    expect(logOf(player, drawn).join("\n")).toMatch(/Lampo: .*\n.*9 of Spades, 19 against 12\.\nSuccess!/s);
    expect(logOf(italian, climb)).toContain("Paura: 6 (fuori dal conto: 1)");
  });
});
