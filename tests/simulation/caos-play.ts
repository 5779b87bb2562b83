// What a user of Caos City might do next, judging by their own tab, which may be behind. Some of it is against the rules.

import type { Chance } from "./chance.ts";
import type { Tab } from "./tab.ts";

export function isOpenCheck({ type, system }: any): boolean {
  return type === "check" && (system.phase !== "done" || !["aim", "settled"].includes(system.attack?.stage ?? "aim"));
}

/** A move that takes an open check towards its end, and is legal for a GM. */
export function checkMove({ system: check }: any, chance: Chance) {
  const stage = check.attack?.stage;
  if (check.phase === "wild" || stage === "wild") return { type: "wild", value: chance.between(9, 13), suit: "H" };
  if (check.phase === "waiting") {
    if (chance.happens(0.05)) return { type: "withdraw" };
    return check.threshold === null ? { type: "threshold", threshold: chance.between(8, 24) } : { type: "draw" };
  }
  if (chance.happens(0.1)) return { type: "extraDamage", amount: chance.between(1, 3) };
  return { type: stage === "defence" && chance.happens(0.6) ? "defend" : "damage" };
}

function fight(tab: Tab, chance: Chance): void {
  const { game } = tab;
  const combat = game.combats.contents[0];
  if (combat?.combatants.some(({ initiative }) => initiative === null)) {
    const mine = combat.combatants.filter(({ actor }) => actor.isOwner).map(({ id }) => id);
    return tab.ask("deal", () => combat.rollInitiative(mine), { silent: true });
  }
  if (!tab.isGM) return;
  if (combat) return tab.edit(chance.happens(0.5) ? combat.nextRound() : combat.delete());
  const scene = game.scenes.contents[0];
  const combatants = scene.tokens
    .filter(() => chance.happens(0.6))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  tab.edit(tab.client.window.Combat.create({ scene: scene.id, combatants }));
}

export function playCaos(tab: Tab, chance: Chance): void {
  const { game } = tab;
  const { caos } = game.soglia;
  const fighters = game.scenes.contents[0].tokens.map(({ actor }) => actor);
  const mine = fighters.filter(({ isOwner }) => isOwner);
  const actor: any = chance.pick(chance.happens(0.05) || !mine.length ? fighters : mine);
  const cards = game.messages.filter(({ type }) => type !== "act" && type !== "conflict");
  const isMine = ({ system }: any) => mine.some(({ uuid }) => uuid === system.actor || uuid === system.attack?.target);
  const open = chance.pick(cards.filter((card: any) => isOpenCheck(card) && isMine(card)));
  const recent = chance.pick(cards.slice(-6));
  const hidden = chance.pick(cards.filter(({ whisper }) => whisper.length).slice(-3));
  const deck = game.cards.contents[0];
  const common = {
    stat: chance.pick(["pf", "pp", "agi"]),
    mode: chance.happens(0.8) ? "public" : chance.pick(["gm", "blind", "self"]),
  };
  const options = { ...common, power: chance.happens(0.3) ? chance.pick<any>(actor.items.contents)?.id : undefined };
  const threshold = chance.happens(0.8) ? chance.between(8, 26) : undefined;
  const awake = mine.filter(() => chance.happens(0.1));
  const asGM = (weight: number) => (tab.isGM ? weight : 0.2);
  chance.weighted<() => void>([
    [open ? 60 : 0, () => tab.move(open, checkMove(open, chance))],
    [5, () => tab.command("check", `/check ${common.stat} ${chance.between(8, 24)}`, actor)],
    [open && tab.isGM ? 1 : 0, () => tab.move(open, { type: "abandon" })],
    [10, () => tab.ask("check", () => caos.check(actor, { ...options, threshold }))],
    [10, () => tab.ask("check", () => caos.attack(actor, { ...options, target: chance.pick(fighters) }))],
    [asGM(1), () => tab.ask("check", () => caos.askChecks(fighters.slice(0, 2), { ...common, threshold: 16 }))],
    [recent ? asGM(12) : 0, () => tab.move(recent, { type: "undo" })],
    [hidden ? asGM(4) : 0, () => tab.move(hidden, { type: "reveal" })],
    [recent ? 1 : 0, () => tab.move(recent, { type: "canon", text: "The bridge holds." })],
    [asGM(3), () => tab.ask("deal", () => caos.newDay({ awake }))],
    [1, () => tab.ask("deal", () => caos.dealMissing(actor))],
    [1, () => tab.ask("note", () => caos.spendXp(actor, 1, "Training"))],
    [deck ? asGM(1) : 0, () => tab.ask("note", () => deck.shuffle(), { silent: true })],
    [tab.isGM ? 12 : 2, () => fight(tab, chance)],
  ])();
}
