import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage } from "./village.ts";

const MARKER = "Quillwort";
const slips = { Faith: { tokens: 2 }, Hope: { tokens: 1 } };
const write = (seat, text = MARKER, name = "Faith") => seat.api.writeContrappasso(seat.slip(name), text);

/** All that has reached a user's browser, or that they could save from it. */
function knownTo({ client, game }) {
  const documents = [game.actors, game.items, game.messages, game.journal].flatMap(({ contents }) => contents);
  const exported = documents.map((document) => [document.toObject(), document.toCompendium()]);
  return JSON.stringify([
    client.frames,
    exported,
    client.document.documentElement.outerHTML,
    { ...client.window.localStorage },
  ]);
}

describe.each(GENERATIONS)("the contrappasso on V%i", (generation) => {
  test("W13 W14 is written from the panel without owning the actor, reaches nobody, and shows to all at the flip", async () => {
    const { village, table, gm, owner, other } = await openVillage(generation, { slips });
    expect(other.bar.textContent).toContain(other.t("Back.toWrite.other", { count: 2 }));
    expect((await owner.panel()).querySelector(button("write"))).toBeNull();
    expect(other.actor.isOwner).toBe(false);
    await other.click(await other.panel(), "write", other.slip("Faith").uuid);
    await other.answer({ text: `${MARKER} <b>grows</b> in her.` });
    expect(other.bar.textContent).toContain(other.t("Back.toWrite.one", { count: 1 }));

    await village.leave(other);
    const message = await owner.fallShort();
    for (const seat of [owner, gm]) {
      expect((await seat.sheet()).textContent).toContain(seat.t("Back.sealedBy", { name: "Player 2" }));
      await seat.sheet(seat.slip("Faith"));
      expect(knownTo(seat)).toContain(seat.slip("Faith").system.sealed.text);
      expect(knownTo(seat)).not.toContain(MARKER);
    }
    expect(JSON.stringify(table.snapshot())).not.toContain(MARKER);

    await owner.sacrifice(message, "Faith");
    for (const seat of [owner, gm, await village.join("Player 3")])
      expect(seat.card().textContent).toContain(`${MARKER} <b>grows</b> in her.`);
    expect(owner.actor.sheet.element.textContent).toContain(MARKER);
    await gm.isRefused(() => write(gm, "Something else"), "alreadyRevealed");
  });

  test("W13 is never written by the character's player, and is replaced unseen only by its author or a GM", async () => {
    const { village, gm, owner, other } = await openVillage(generation, { slips });
    const third = await village.join("Player 3");
    await owner.isRefused(() => write(owner), "ownContrappasso");
    await other.do(write(other, "First"));
    await third.isRefused(() => write(third), "alreadyWritten");
    await other.do(write(other, MARKER));
    await gm.click(await gm.sheet(), "write", gm.slip("Faith").uuid);
    expect(gm.dialog.querySelector("[name=text]").value).toBe("");
    await gm.answer({ text: "Last" });
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe("Last");
    for (const seat of [gm, owner, third]) expect(knownTo(seat)).not.toContain(MARKER);

    await gm.do(gm.game.user.update({ character: gm.actor.id }));
    await gm.isRefused(() => write(gm, MARKER, "Hope"), "ownContrappasso");
  });

  test("W13 its author can replace it from the panel, with no access to the sheet", async () => {
    const { owner, other } = await openVillage(generation, { slips });
    await other.do(write(other, "First"));
    await other.click(await other.panel(), "write", other.slip("Faith").uuid);
    await other.answer({ text: "Second" });
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe("Second");
  });

  test("W13 the longest text in the widest characters survives the seal", async () => {
    const { owner, other } = await openVillage(generation, { slips });
    const text = "狼".repeat(2000);
    await other.isRefused(() => write(other, `${text}!`), "tooLong", { limit: 2000 });
    await other.isRefused(() => write(other, " \n "), "blank");
    await other.do(write(other, text));
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe(text);
  });

  test("W13 flipping a copy of the slip or of the character does not reveal it", async () => {
    const { village, gm, owner, other } = await openVillage(generation, { slips });
    await other.do(write(other));
    const twin = await village.add({ ...gm.actor.toObject(), _id: undefined, name: "Twin", player: "Player 1" });
    const data = { ...owner.slip("Faith").toObject(), name: "Copy" };
    const [copy] = await owner.do(owner.actor.createEmbeddedDocuments("Item", [data]));
    await owner.do(copy.update({ "system.sealed.for": copy.uuid }));
    await owner.sacrifice(await owner.fallShort(), "Copy");

    village.actorId = twin.id;
    expect(other.slip("Faith").system.lacksBack).toBe(true);
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.card().textContent).toContain(owner.t("Back.unopened"));
    await other.click(await other.panel(), "write", copy.uuid);
    expect(other.dialog).toBeDefined();
    expect([copy, owner.slip("Faith")].map(({ system }) => system.state)).toEqual(["fading", "fading"]);
    for (const seat of [gm, owner]) expect(knownTo(seat)).not.toContain(MARKER);
  });

  test("W14 a blank back stalls nothing, and another player writes it on the card", async () => {
    const { owner, other } = await openVillage(generation, { slips });
    const first = await owner.fallShort();
    await owner.sacrifice(first, "Faith");
    expect(owner.card().textContent).toContain(owner.t("Back.blank"));
    expect(owner.offers()).not.toContain("write");
    await owner.rollExtra(first, 1);
    await owner.move(first, "giveUp");
    const second = await owner.fallShort();
    await owner.rollExtra(second, 1);
    await owner.move(second, "giveUp");

    await other.click(other.card(first), "write");
    await other.answer({ text: MARKER });
    expect(owner.slip("Faith").system.contrappasso).toBe(MARKER);
    for (const message of [first, second]) {
      expect(owner.card(message).textContent).toContain(MARKER);
      expect(other.offers(message)).toEqual([]);
    }
  });
});
