import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { savedWorld } from "../stored/saved.ts";
import { hands, quietTable, textOf } from "../table/scene.ts";
import { journalOf, timesIn } from "./reading.ts";

const BACK = "Lasciò la porta aperta";

describe.each(GENERATIONS)("pages that format 1 stored, on V%i", (generation) => {
  async function upgraded(edit = "") {
    const world = savedWorld();
    const { pages } = world.documents.journal[0];
    pages[0].text.content += edit;
    pages.push({
      _id: "ownPage000000000",
      type: "text",
      name: "Rumours",
      sort: 150_000,
      text: { content: "<p>Wolves.</p>" },
    });
    const table = await quietTable({ generation, world });
    const gm = await table.join("Gamemaster");
    const tools = hands(table);
    await tools.rest();
    const book = async () => {
      const html = await tools.done(gm.game.soglia.chronicle.html());
      return textOf(new gm.window.DOMParser().parseFromString(html, "text/html").body);
    };
    const stored = () => pages.map(({ _id }) => journalOf(gm).pages.get(_id).text.content);
    return {
      gm,
      ...tools,
      book,
      stored,
      texts: pages.map(({ text }) => text.content),
      act: gm.game.messages.get(pages[0]._id),
    };
  }

  test("stay whole, edits included, and are read in their game's chapter", async () => {
    const { gm, act, move, book, stored, texts } = await upgraded("<p>The GM's own sentence.</p>");
    await move(gm, act, "giveUp");
    expect(stored()).toEqual(texts);
    expect(await book()).toMatch(
      /Day 1: Veit Lindner.*The GM's own sentence\. Rumours ?Wolves\..*Caos City.*Day 2: Rerun/,
    );
  });

  test("give way to the same card told anew, if nobody has edited them", async () => {
    const { gm, act, move, book, stored, texts } = await upgraded();
    await move(gm, act, "giveUp");
    expect(stored()).toEqual(texts);
    expect(await book()).not.toContain("Day 1: Veit Lindner");
    const [chapters, epilogue] = (await book()).split("Epilogue");
    expect([timesIn(chapters, BACK), timesIn(epilogue, BACK)]).toEqual([1, 1]);
  });

  test("can be taken out and put back", async () => {
    const { gm, act, book, click, done } = await upgraded();
    const { element } = await done<any>(journalOf(gm).sheet.render({ force: true }));
    await click(element, "takeOut", act.id);
    expect(await book()).not.toContain("Non ho visto nulla");
    await click(element, "putBack", act.id);
    expect(await book()).toContain("Non ho visto nulla");
  });
});
