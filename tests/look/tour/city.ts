import { addActor, rigCards } from "../../support/stage.ts";
import { tourGroupCheck, tourRealCards, tourRealDeal } from "./checks.ts";
import { tourCampaign } from "./city-campaign.ts";
import { type Guide, idOf } from "./guide.ts";
import { staged } from "./stage.ts";

declare const game: any, CONFIG: any, Combat: any;

const DECK = "Cards.SogliaCaosDeck00";
const HANDS = [
  ["KH", "7C", "QD", "9S"],
  ["4D", "AC", "8H", "JD"],
  ["10C", "3H", "6S", "QC"],
  ["8S", "KC", "2D", "7H", "3S"],
];

async function check(guide: Guide, hero: string, card: string, options: object): Promise<void> {
  await guide.gm.evaluate(rigCards, [card]);
  await guide.call("player", "caos.check", hero, { stat: "agi", ...options });
}

async function checks(guide: Guide, hero: string, power: string): Promise<void> {
  await check(guide, hero, "JS", {});
  await guide.card("check, waiting", ["gm", "player"]);
  await guide.move("gm", { type: "threshold", threshold: 20 });
  await guide.card("check, ready");
  await guide.move("player", { type: "draw", bonus: -2, label: "Rain" });
  await guide.card("check, success");
  await check(guide, hero, "2H", { threshold: 30, power: idOf(power) });
  await guide.card("check, failure");
  await check(guide, hero, "QH", { threshold: 25, power: idOf(power) });
  await guide.card("check, power");
  await check(guide, hero, "AS", { threshold: 20 });
  await staged(guide, "Epic Moment", "player");
  await guide.move("player", { type: "canon", text: "I outrun the train, and hold the doors for everyone." });
  await guide.card("check, Ace", ["player", "gm"]);
  await check(guide, hero, "joker-black", { threshold: 16 });
  await guide.card("check, joker");
  await guide.move("player", { type: "wild", value: 13, suit: "S" });
  await guide.card("check, twist", ["gm"]);
  await check(guide, hero, "5C", { threshold: 12, mode: "blind" });
  await guide.card("check, blind", ["player", "gm"]);
  await guide.call("gm", "caos.askChecks", hero, { stat: "pp", threshold: 16 });
  await guide.card("check, asked");
  await guide.move("gm", { type: "withdraw" });
}

async function fight(guide: Guide, hero: string, foe: string): Promise<void> {
  await guide.gm.evaluate(rigCards, ["joker-red", "6D", "10D", "4S"]);
  await guide.gm.evaluate(async (actors) => {
    const combat = await Combat.implementation.create({
      active: true,
      combatants: actors.map((actorId) => ({ actorId })),
    });
    await combat.rollAll();
    await combat.update({ round: 4 });
  }, [hero, foe].map(idOf));
  await guide.card("initiative");
  await guide.keep("tracker: joker", "player", ".soglia-initiative:has(button)");
  await guide.keep("tracker: card", "player", ".soglia-initiative:not(:has(button))");
  await guide.dialog("joker", "player", ".soglia-initiative button");
  await guide.call("player", "caos.attack", hero, { stat: "agi", target: foe });
  await guide.card("attack, declared", ["player", "gm"]);
  await guide.move("player", { type: "draw" });
  await guide.card("attack, hit", ["gm", "player"]);
  await guide.move("gm", { type: "extraDamage", amount: 2 }, { type: "defend" });
  await guide.card("attack, defended", ["gm"]);
}

export async function tourCity(guide: Guide): Promise<void> {
  const heroes = await guide.cast("hero");
  const [own, observed, glimpsed] = heroes;
  const [foe] = await guide.cast("npc");
  await guide.set("game", "caos");
  await guide.sheet("hero without cards", "gm", observed.uuid);
  await tourRealDeal(guide, observed.uuid);
  for (const [seat, { uuid }] of heroes.entries()) {
    await guide.gm.evaluate(rigCards, HANDS[seat]!);
    await guide.call("gm", "caos.dealMissing", uuid);
  }
  await guide.card("daily cards");
  await guide.sheet("new deck", "player", DECK);
  await checks(guide, own.uuid, own.items[0]);
  await guide.sheet("hero", "player", own.uuid, ["check", "attack", "spendXp"]);
  await guide.table("city", "player");
  await fight(guide, own.uuid, foe.uuid);
  await tourRealCards(guide, own.uuid, own.items[0], foe.uuid);
  await tourGroupCheck(
    guide,
    heroes.map(({ uuid }) => uuid),
  );
  await guide.table("city", "gm", ["askChecks", "newDay"]);
  await guide.sheet("deck", "gm", DECK);
  await guide.sheet("power", "player", own.items[0]);
  await guide.sheet("npc", "gm", foe.uuid);
  await tourCampaign(guide);

  await guide.update(observed.uuid, { "ownership.default": 2 });
  await guide.sheet("observed hero", "player", observed.uuid);
  await guide.sheet("glimpsed hero", "player", glimpsed.uuid);
  await guide.update(own.uuid, { system: { pf: { value: 0 }, pp: { value: 4, max: 4 } } });
  await guide.sheet("fallen hero", "player", own.uuid, ["die"]);
  await guide.call("player", "caos.spendXp", own.uuid, 1, "A faster start.");
  await guide.card("XP");
  await guide.update(own.uuid, { "system.dead": true });
  await guide.sheet("dead hero", "player", own.uuid);
  const blank = await guide.gm.evaluate(addActor, { name: "Signorina Senzanome", type: "hero", player: "Player 1" });
  await guide.sheet("empty hero", "player", `Actor.${blank}`);

  // Always the last card of the pile, so that the first hero is dealt both jokers.
  await guide.gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await guide.call("gm", "caos.newDay");
  await guide.card("new day");
  await guide.sheet("hero with jokers", "gm", observed.uuid);
  await guide.gm.evaluate(async (id) => void (await game.cards.get(id).delete()), idOf(DECK));
  await guide.set("game", "both");
  await guide.table("both games, deck lost", "gm");
}
