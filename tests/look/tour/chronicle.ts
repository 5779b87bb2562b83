import type { Guide } from "./guide.ts";

declare const game: any;

const WINDOW = ".soglia-chronicle";

/** Follows both games, whose cards have filled it. */
export async function tourChronicle(guide: Guide): Promise<void> {
  await guide.gm.evaluate(async () => {
    const { chronicle, wulfach } = game.soglia;
    for (let blocks = 6; blocks; blocks--) await chronicle.add(await wulfach.turnBlock());
    await chronicle.remove(game.messages.contents.at(-1));
    const journal = game.journal.get("SogliaChronicle0");
    await journal.pages.contents[0].update({ name: "La prima neve", "text.content": "<p>Arrivò di notte.</p>" });
    await journal.createEmbeddedDocuments("JournalEntryPage", [{ name: "Voci", text: { content: "<p>Lupi.</p>" } }]);
  });
  for (const seat of ["gm", "player"] as const) {
    await guide.catchUp(seat);
    await guide[seat].evaluate(async () => void (await game.journal.get("SogliaChronicle0").sheet.turnTo("")));
    await guide.keep("chronicle: latest", seat, WINDOW);
    await guide[seat].evaluate(() => game.journal.get("SogliaChronicle0").sheet.turnTo("wulfachDay000002"));
    await guide.keep("chronicle: first", seat, WINDOW);
    await guide.close(seat, WINDOW);
  }
}
