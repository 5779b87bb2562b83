// Caos City's scenes on the stage, and the picker for real cards.
import { rigCards } from "../../support/stage.ts";
import { type Guide, idOf } from "./guide.ts";
import { staged } from "./stage.ts";

declare const game: any;

const PICKER = ".soglia-app:has(.s-picker)";

export async function tourRealDeal(guide: Guide, hero: string): Promise<void> {
  const id = await guide.gm.evaluate(
    async (id) => (await game.actors.get(id).sheet.render({ force: true })).element.id,
    idOf(hero),
  );
  await guide.press("gm", `[id="${id}"] [data-action=dealReal]`);
  await guide.press("gm", `${PICKER} [data-action=pickJoker]`);
  await guide.keep("dialog: real daily cards", "gm", `${PICKER}:has(.s-wanted img)`);
  await guide.close("gm", PICKER);
  await guide.close("gm", `[id="${id}"]`);
}

export async function tourRealCards(guide: Guide, hero: string, power: string, foe: string): Promise<void> {
  const terms = { stat: "agi", power: idOf(power), action: "Gli piombo addosso dal tetto del tram", bonus: 9 };
  await guide.call("gm", "caos.attack", hero, { ...terms, target: foe, card: "9D" });
  await staged(guide, "attack, hit", "gm");
  await guide.press("gm", "[data-action=realCard]");
  await guide.press("gm", `${PICKER} [data-action=pickRank][data-arg="9"]`);
  await guide.keep("dialog: real card", "gm", `${PICKER}:has([aria-pressed=true])`);
  await guide.press("gm", `${PICKER} [data-action=pickSuit][data-arg=H]`);
  await guide.gm.locator(PICKER).waitFor({ state: "detached" });
  await guide.card("attack, by hand");
  await staged(guide, "attack, finished", "player");
  await guide.move("gm", { type: "undo" });
  await guide.move("gm", { type: "abandon" });
}

export async function tourGroupCheck(guide: Guide, heroes: string[]): Promise<void> {
  await guide.gm.evaluate(
    (ids) =>
      game.soglia.caos.askChecks(
        ids.map((id) => game.actors.get(id)),
        { stat: "agi", threshold: 20, action: "Il tetto cede" },
      ),
    heroes.map(idOf),
  );
  await guide.gm.evaluate(rigCards, ["2S"]);
  await guide.move("gm", { type: "draw" });
  await staged(guide, "group check", "player");
  await guide.gm.evaluate(async (count) => {
    for (const card of game.messages.contents.slice(-count, -1)) await game.soglia.move(card, { type: "withdraw" });
  }, heroes.length);
}
