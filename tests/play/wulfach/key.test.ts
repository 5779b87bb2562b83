import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openVillage } from "./village.ts";

const FOLDER = "worlds/sandbox/soglia-keys";
const slips = { Faith: { tokens: 2 }, Hope: { tokens: 1 } };
const write = (seat, name = "Faith") => seat.api.writeContrappasso(seat.slip(name), `The end of ${name}`);
const publicKey = (seat) => seat.game.settings.get("soglia", "publicKey");
const browse = (seat) =>
  seat.do(
    seat.client.window.foundry.applications.apps.FilePicker.implementation.browse("data", FOLDER).catch(() => null),
  );

describe.each(GENERATIONS)("the world's key on V%i", (generation) => {
  test("W14 is made once, is named to no player, and opens a slip for a GM in a new browser", async () => {
    const { village, table, gm, owner, other } = await openVillage(generation, { slips });
    await other.do(Promise.all([write(other), write(gm, "Hope")]));
    const [[path, content], ...more] = Object.entries(table.world.files);
    expect(more).toEqual([]);
    const seen = JSON.stringify([owner.client.frames, other.client.frames, table.world.documents]);
    for (const secret of [path.split("/").at(-1), JSON.parse(atob(content)).privateKey])
      expect(seen).not.toContain(secret);
    expect(await browse(owner)).toBeNull();

    await village.leave(gm);
    await village.leave(other);
    const referee = await village.join("Assistant");
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe("The end of Faith");
    expect(referee.warnings).toEqual([]);
  });

  test("W13 a refused upload says so, keeps what was typed, and can be tried again", async () => {
    const { table, gm, other } = await openVillage(generation, { slips });
    table.faults.refuseUpload = () => true;
    const { writes } = table;
    await other.click(await other.panel(), "write", other.slip("Faith").uuid);
    await other.answer({ text: "Doubt" });
    expect(other.warnings).toEqual([other.t("Refusal.keyUpload")]);
    expect([table.writes, publicKey(gm), other.dialog.querySelector("[name=text]").value]).toEqual([
      writes,
      "",
      "Doubt",
    ]);
    // Foundry itself reports a refused upload to the tab that made it.
    for (const error of gm.client.errors.splice(0)) expect(error).toContain("refused");

    table.faults.refuseUpload = undefined;
    await other.answer();
    expect([other.dialog, other.slip("Faith").system.isSealed]).toEqual([undefined, true]);
  });

  test("W14 without its file the act goes on and nothing is destroyed; once it is back, every seal opens", async () => {
    const { village, table, gm, owner, other } = await openVillage(generation, { slips });
    await other.do(write(other));
    const [key, sealed, backup] = [publicKey(gm), gm.slip("Faith").system.sealed.text, { ...table.world.files }];
    table.removeFile(Object.keys(backup)[0]);
    await village.leave(gm);
    const referee = await village.join("Gamemaster");
    expect(referee.warnings).toEqual([referee.t("Refusal.keyMissing")]);
    await other.do(write(other, "Hope"));

    const message = await owner.fallShort(15);
    await owner.sacrifice(message, "Faith");
    expect(owner.card().textContent).toContain(owner.t("Back.unopened"));
    expect(referee.warnings).toHaveLength(2);
    for (const die of [2, 3]) {
      await owner.rollExtra(message, 1);
      await owner.push(message, die);
    }
    await other.click(other.card(message), "write");
    await other.answer();
    await other.click(other.dialog, "cancel");
    expect([publicKey(owner), owner.slip("Faith").system.sealed.text, table.world.files]).toEqual([key, sealed, {}]);

    Object.assign(table.world.files, backup);
    await other.click(other.card(message), "write");
    await other.answer();
    expect(other.dialog).toBeUndefined();
    await owner.sacrifice(message, "Hope");
    for (const name of ["Faith", "Hope"]) expect(owner.card(message).textContent).toContain(`The end of ${name}`);
  });

  test("W14 a back whose key is lost for good is written again after the flip", async () => {
    const { table, owner, other } = await openVillage(generation, { slips });
    await other.do(write(other));
    table.removeFile(Object.keys(table.world.files)[0]);
    await owner.sacrifice(await owner.fallShort(), "Faith");
    other.card().querySelector("[data-action=write]").focus();
    await other.click(other.card(), "write");
    await other.answer();
    expect(other.client.document.activeElement.name).toBe("text");
    await other.answer({ text: "Doubt" });
    expect(owner.slip("Faith").system.contrappasso).toBe("Doubt");
  });

  test.each([true, false])(
    "W13 with privacy mode working (%s), a player who can browse is kept out or named",
    async (privacy) => {
      const { village, gm, owner, other } = await openVillage(generation, { slips, privacy });
      await other.do(write(other));
      expect(gm.warnings).toEqual([]);
      await gm.do(gm.game.users.getName("Player 1").update({ role: 2 }));
      await village.leave(gm);
      const referee = await village.join("Gamemaster");
      expect(owner.game.user.can("FILES_BROWSE")).toBe(true);
      expect((await browse(owner))?.files.length).toBe(privacy ? undefined : 1);
      expect(referee.warnings).toEqual(privacy ? [] : [referee.t("Seal.exposed", { names: "Player 1" })]);
    },
  );
});
