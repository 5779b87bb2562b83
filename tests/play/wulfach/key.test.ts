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

const keyWindow = async (seat) =>
  (await seat.do(new (seat.game.settings.menus.get("soglia.key").type)().render({ force: true }))).element;

async function restore({ client: { window }, table }, shown, text) {
  const picker = shown.querySelector("input[type=file]");
  Object.defineProperty(picker, "files", { value: [new window.File([text], "key.json")], configurable: true });
  picker.dispatchEvent(new window.Event("change", { bubbles: true }));
  await table.advance(1000);
}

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

  test("W13 is made at a GM's first launch, so that nothing is sealed to a key that the server refused", async () => {
    const { village, table, gm, other } = await openVillage(generation, { slips });
    expect(publicKey(other)).not.toBe("");
    await gm.do(gm.game.settings.set("soglia", "publicKey", ""));
    table.faults.refuseUpload = () => true;
    await village.leave(gm);
    await other.isRefused(() => write(other), "keyNotMade");
    const referee = await village.join("Gamemaster");
    expect(referee.warnings).toContain(referee.t("Refusal.keyUpload"));
    await other.isRefused(() => write(other), "keyUpload");
    // Foundry itself reports a refused upload to the tab that made it.
    for (const error of referee.client.errors.splice(0)) expect(error).toContain("refused");

    table.faults.refuseUpload = undefined;
    await other.do(write(other));
    expect(other.slip("Faith").system.isSealed).toBe(true);
  });

  test("W13 a ciphertext names its key, and has one length whatever the text", async () => {
    const { other } = await openVillage(generation, { slips });
    await other.do(other.api.writeContrappasso(other.slip("Faith"), "."));
    await other.do(other.api.writeContrappasso(other.slip("Hope"), "界".repeat(2000)));
    const [short, long] = ["Faith", "Hope"].map((name) => other.slip(name).system.sealed.text);
    expect([short.length, short.slice(0, 8)]).toEqual([long.length, publicKey(other).slice(0, 8)]);
  });

  test("W14 a sacrifice asks the server for no file", async () => {
    const { gm, owner, other, table } = await openVillage(generation, { slips });
    await other.do(write(other));
    const message = await owner.fallShort();
    const sent = [];
    table.faults.delay = ({ client, frame }) => (client === gm.client && sent.push(frame.event), 0);
    await owner.sacrifice(message, "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe("The end of Faith");
    expect(sent).toContain("modifyDocument");
    expect(sent).not.toContain("manageFiles");
  });

  async function withKeyLost() {
    const opened = await openVillage(generation, { slips });
    const { village, table, gm, other } = opened;
    await other.do(write(other));
    await gm.click(await keyWindow(gm), "downloadKey");
    const [download] = gm.client.downloads;
    const backup = { ...table.world.files };
    table.removeFile(Object.keys(backup)[0]);
    await village.leave(gm);
    return { ...opened, gm: await village.join("Gamemaster"), backup, download: await download.text() };
  }

  test("W13 once it is known to be missing nothing is sealed, and its slips count as blank until it is back", async () => {
    const { village, table, gm, other, backup } = await withKeyLost();
    expect(gm.warnings).toEqual([gm.t("Refusal.keyMissing")]);
    expect(other.slip("Faith").system.lacksBack).toBe(true);
    await other.isRefused(() => write(other, "Hope"), "keyMissing");
    await village.leave(gm);
    await other.isRefused(() => write(other, "Hope"), "keyMissing");

    await village.join("Gamemaster");
    Object.assign(table.world.files, backup);
    await other.do(write(other, "Hope"));
    expect(["Faith", "Hope"].map((name) => other.slip(name).system.lacksBack)).toEqual([false, false]);
  });

  test("W14 without it the act goes on, and the ciphertext is kept", async () => {
    const { gm, owner } = await withKeyLost();
    const { text } = owner.slip("Faith").system.sealed;
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system).toMatchObject({ state: "fading", contrappasso: "", sealed: { text } });
    expect(gm.warnings.at(-1)).toBe(gm.t("Refusal.keyMissing"));
  });

  test("W14 a download restores it, even after a new key, and any other file changes nothing", async () => {
    const { table, gm, owner, other, download } = await withKeyLost();
    const shown = await keyWindow(gm);
    await gm.click(shown, "newKey");
    await other.do(write(other, "Hope"));
    expect(["Faith", "Hope"].map((name) => other.slip(name).system.lacksBack)).toEqual([true, false]);

    const { keys } = JSON.parse(download);
    const mismatched = JSON.stringify({ ...keys[0], publicKey: publicKey(gm) });
    for (const wrong of ["", "{}", '{"keys":[]}', mismatched]) {
      await restore(gm, shown, wrong);
      expect([gm.warnings.at(-1), Object.keys(table.world.files).length]).toEqual([gm.t("Refusal.keyFile"), 1]);
    }
    await restore(gm, shown, download);
    expect([gm.warnings.at(-1), other.slip("Faith").system.lacksBack]).toEqual([gm.t("Key.restored"), false]);
    await owner.sacrifice(await owner.fallShort(), "Faith");
    expect(owner.slip("Faith").system.contrappasso).toBe("The end of Faith");
  });

  test.each(["downloadKey", "skipKeyBackup"])("a GM is reminded to download it until they %s", async (action) => {
    const { village, gm, other } = await openVillage(generation, { slips });
    const reminds = async (seat) => (await seat.panel()).textContent.includes(seat.t("Key.reminder"));
    expect([await reminds(gm), await reminds(other)]).toEqual([true, false]);
    await gm.click(await gm.panel(), action);
    expect(gm.client.downloads).toHaveLength(action === "downloadKey" ? 1 : 0);
    expect([await reminds(gm), await reminds(await village.join("Assistant"))]).toEqual([false, false]);
  });

  test("a GM who may not browse files is told so, and the key does not count as lost", async () => {
    const { village, gm, other } = await openVillage(generation, { slips });
    await other.do(write(other));
    await gm.do(gm.game.settings.set("core", "permissions", { FILES_BROWSE: [4] }));
    await village.leave(gm);
    const assistant = await village.join("Assistant");
    expect(assistant.warnings).toEqual([assistant.t("Refusal.keyUnreadable")]);
    await other.do(write(other, "Hope"));
    expect(other.slip("Faith").system.lacksBack).toBe(false);
  });

  test("on The Forge, a GM whose library lacks it is told where it is, and it does not count as lost", async () => {
    const { village, table, gm, other } = await openVillage(generation, { slips });
    await other.do(write(other));
    await village.leave(gm);
    table.removeFile(Object.keys(table.world.files)[0]);
    const before = (window) => (window.ForgeVTT = { usingTheForge: true });
    const assistant = await village.join("Assistant", { before });
    expect(assistant.warnings).toEqual([assistant.t("Refusal.keyElsewhere")]);
    expect(other.slip("Faith").system.lacksBack).toBe(false);
    expect((await keyWindow(assistant)).textContent).toContain(assistant.t("Key.onForge"));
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
