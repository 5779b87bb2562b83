// A restless person fills in every form on a slow line, while someone else keeps changing the same document.

import type { Locator, Page } from "@playwright/test";
import { seeded } from "../rules/caos/city.ts";
import { expect, test } from "../support/fixtures.ts";
import { gmAndPlayer, lastCard, openSheet } from "../support/gm-and-player.ts";
import { addActor, rigCards, rigDice } from "../support/stage.ts";

declare const game: any, foundry: any, fromUuidSync: any;

test.use({ latency: 150 });

const SEED = process.env.TYPING_SEED ?? "restless";
const WORDS = ["wolf", "Niccolò", "l'alba", "<b>", "più", "ash"];
/** The GM's notes are stored sealed, and a search box is never stored. */
const TYPED_FIELDS = ":is(input[type=text], textarea):enabled:not([name='system.privateNotes'], [data-search])";
/** Ranges that no limit clamps. Every base is above every current value. */
const RANGES: [RegExp, number, number][] = [
  [/\.max$|cost|defence|threshold/, 15, 24],
  [/spent/, 0, 2],
  [/./, 1, 7],
];

/** Each text that is finished in one of these boxes is one more entry. */
const NEW_ENTRIES = { newQuality: "quality", newSlip: "slip" };

class Typist {
  /** What was last entered, by each field's key. */
  entered: Record<string, string> = {};
  #count = 0;

  constructor(readonly random: () => number) {}

  pick<T>(list: T[]): T {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Enters about twice as many values as the form has fields. */
  async fill(form: Locator, endings = ["Tab", "Shift+Tab", "Enter", "click"]): Promise<void> {
    const page = form.page();
    const fields = form.locator(TYPED_FIELDS).filter({ visible: true });
    let [ending, lastKey] = ["click", ""];
    for (let left = 2 * (await fields.count()); left; left--) {
      let field = ending.endsWith("Tab") ? await focusedField(page) : null;
      // The box for a new entry is followed by the next such box.
      if (!(lastKey in NEW_ENTRIES)) expect(field?.key, "Tab leaves its field").not.toBe(lastKey);
      if (!field) {
        await fields.nth(Math.floor(this.random() * (await fields.count()))).click();
        field = (await focusedField(page))!;
      }
      // Tab selects the text of a one-line field by itself.
      if (!field.selected) await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(this.#valueFor(field), { delay: this.pick([0, 30]) });
      [ending, lastKey] = [this.pick(endings), field.key];
      if (field.key in NEW_ENTRIES && ending === "click") ending = "Enter";
      if (ending !== "click") await page.keyboard.press(ending === "Enter" && field.multiline ? "Tab" : ending);
      await page.waitForTimeout(this.pick([0, 0, 80, 200]));
    }
  }

  #valueFor({ key, numeric, text }: { key: string; numeric: boolean; text: string }): string {
    // An entry that was added and is now typed over is gone, as it should be.
    for (const [added, value] of Object.entries(this.entered))
      if (added.includes("-new-") && value === text) Reflect.deleteProperty(this.entered, added);
    const [, min, max] = RANGES.find(([pattern]) => pattern.test(key))!;
    const number = min + Math.floor(this.random() * (max - min + 1));
    const value = numeric ? String(number) : `${this.pick(WORDS)} ${++this.#count}`;
    // A new base moves the current value, which has tests of its own.
    if (key.endsWith(".max")) Reflect.deleteProperty(this.entered, key.replace(/max$/, "value"));
    this.entered[key in NEW_ENTRIES ? `${NEW_ENTRIES[key]}-new-${this.#count}` : key] = value;
    return value;
  }
}

function focusedField(page: Page) {
  return page.evaluate((selector) => {
    const field = document.activeElement as HTMLInputElement;
    if (!field.matches(`.soglia ${selector}`)) return null;
    return {
      key: field.dataset.key ?? field.name,
      numeric: field.inputMode === "numeric" || field.name === "bonus",
      multiline: field.matches("textarea:not([data-one-line])"),
      text: field.value,
      selected: field.selectionStart === 0 && field.selectionEnd === field.value.length,
    };
  }, TYPED_FIELDS);
}

/** Keeps changing a document from another page while `work` runs, and checks that its last change is stored too. */
async function meddled(other: Page, uuid: string, work: () => Promise<void>): Promise<void> {
  await other.evaluate((uuid) => {
    const meddling: any = ((window as any).meddling = { count: 0, stop: false });
    meddling.done = (async () => {
      while (!meddling.stop) await fromUuidSync(uuid).update({ "system.notes": `<p>${++meddling.count}</p>` });
    })();
  }, uuid);
  await work();
  const [notes, count] = await other.evaluate(async (uuid) => {
    const { meddling } = window as any;
    meddling.stop = true;
    await meddling.done;
    return [fromUuidSync(uuid).system.notes, meddling.count];
  }, uuid);
  expect(notes).toBe(`<p>${count}</p>`);
}

/** The entered values that the document does not hold, as the other user has it. */
function notStored(page: Page, uuid: string, entered: Record<string, string>) {
  return page.evaluate(
    ([uuid, entered]) => {
      const source = fromUuidSync(uuid).toObject();
      source.items = Object.fromEntries((source.items ?? []).map((item) => [item._id, item]));
      const holds = ([key, value]) => {
        if (key.startsWith("quality-")) return source.system.qualities.includes(value);
        if (key.startsWith("slip-")) return Object.values<any>(source.items).some(({ name }) => name === value);
        const kept = String(foundry.utils.getProperty(source, key) ?? 0);
        const isRichText = key.endsWith(".notes");
        return (isRichText ? new DOMParser().parseFromString(kept, "text/html").body.textContent : kept) === value;
      };
      return Object.entries(entered).filter((entry) => !holds(entry));
    },
    [uuid, entered] as const,
  );
}

test("what was last entered in any form is what is stored", async ({ seat }) => {
  test.slow();
  const { gm, player, villager, slip, hero, power } = await gmAndPlayer(seat);
  const npc = `Actor.${await gm.evaluate(addActor, { type: "npc", name: "Thug" })}`;
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.qualities": ["Shy", "Tall"] })
        .then(Boolean),
    villager,
  );
  const typist = new Typist(seeded(SEED));

  for (const [page, other, uuid, tab] of [
    [player, gm, villager],
    [player, gm, slip],
    [player, gm, hero, "build"],
    [player, gm, hero, "play"],
    [player, gm, power],
    [gm, player, villager, "gm"],
    [gm, player, hero, "gm"],
    [gm, gm, npc, "play"],
  ] as [Page, Page, string, string?][]) {
    await test.step(`${uuid} ${tab ?? ""}`, async () => {
      typist.entered = {};
      const sheet = await openSheet(page, uuid, tab);
      await meddled(other, uuid, () => typist.fill(sheet));
      await sheet.locator("[data-action=close]").click();
      await expect.poll(() => notStored(other, uuid, typist.entered), { timeout: 15_000 }).toEqual([]);
    });
  }

  await test.step("a check's dialog, and then its card", async () => {
    await gm.evaluate(rigCards, ["5H"]);
    await (await openSheet(player, hero)).locator("[data-action=check][data-arg=agi]").click();
    const dialog = player.locator(".soglia-app:has([data-action=answer])");
    await dialog.locator("[name=bonus]").waitFor();
    typist.entered = {};
    await meddled(gm, hero, () => typist.fill(dialog, ["Tab", "Shift+Tab", "click"]));
    await dialog.locator("[data-action=answer][data-arg='']").click();
    const { bonus = "0", label = "" } = typist.entered;
    const last = () => gm.evaluate(() => game.messages.contents.at(-1).toObject().system);
    await expect.poll(last).toMatchObject({ bonus: Number(bonus), label });

    await gm.evaluate(() => foundry.applications.instances.get("soglia-stage")?.close().then(Boolean));
    typist.entered = { bonus, label, threshold: "12" };
    await lastCard(gm).locator("[name=threshold]").fill("12");
    await meddled(player, hero, () => typist.fill(lastCard(gm), ["Tab", "Shift+Tab", "click"]));
    await lastCard(gm).locator("[name=threshold]").press("Enter");
    const { entered } = typist;
    const terms = { bonus: Number(entered.bonus), label: entered.label, threshold: Number(entered.threshold) };
    await expect.poll(last).toMatchObject(terms);
  });

  await test.step("both sides of a climb", async () => {
    await gm.evaluate(rigDice, { d20: [20] });
    await player.evaluate(
      (uuid) => game.soglia.wulfach.act(fromUuidSync(uuid), { pairing: "fear" }).then(Boolean),
      villager,
    );
    const lines = (side: string) => [1, 2, 3, 4].map((count) => `${side} ${typist.pick(WORDS)} ${count}`);
    const spoken = { player: lines("player"), opponent: lines("opponent") };
    const speak = async (page: Page, texts: string[]) => {
      await lastCard(page).locator("[name=line]").focus();
      await page.keyboard.type(`${texts.join("\n")}\n`, { delay: 25 });
    };
    await Promise.all([speak(player, spoken.player), speak(gm, spoken.opponent)]);
    const heard = async () => {
      const all = await gm.evaluate(() => game.messages.contents.at(-1).system.lines);
      const of = (side: string) => all.filter((line) => line.side === side).map(({ text }) => text);
      return { player: of("player"), opponent: of("opponent") };
    };
    await expect.poll(heard).toEqual(spoken);
  });
});
