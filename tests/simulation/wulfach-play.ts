// What a user of Wulfach might do next, judging by their own tab, which may be behind. Some of it is against the rules.

import type { Chance } from "./chance.ts";
import type { Tab } from "./tab.ts";

export const BACK = "The back of";

const slipsOf = (actor: any, state: string) => actor.items.filter((item: any) => item.system.state === state);

function placing({ award, outcome }: any, actor: any, chance: Chance) {
  const reserveRoom = outcome === "conceded" ? 2 : 1;
  const move = { type: "place", innocences: {} as Record<string, number>, reserve: 0 };
  for (let left = award; left > 0; left--) {
    const roomy = slipsOf(actor, "intact").filter(({ id, system }) => system.tokens + (move.innocences[id] ?? 0) < 8);
    const slip: any = chance.pick(roomy);
    if (move.reserve < reserveRoom && (!slip || chance.happens(0.4))) move.reserve++;
    else if (slip) move.innocences[slip.id] = (move.innocences[slip.id] ?? 0) + 1;
  }
  return move;
}

/** A legal move that takes an open act towards its end. */
export function actMove(game: any, { system: act }: any, chance: Chance) {
  const actor = game.actors.get(act.actor.split(".")[1]);
  if (act.phase === "placing") return placing(act, actor, chance);
  if (act.phase === "tied") return { type: chance.pick(["keepTie", "concedeTie"]) };
  const waiting = act.dice.flatMap(({ pushed }, die) => (pushed ? [] : [die]));
  if (chance.happens(0.05)) return { type: "giveUp" };
  if (waiting.length) return { type: "push", die: chance.pick(waiting) };
  if (slipsOf(actor, "fading").length) return { type: "rollExtra" };
  const slip: any = chance.pick(slipsOf(actor, "intact").filter(({ system }) => system.tokens));
  return slip ? { type: "sacrifice", innocence: slip.id } : { type: "giveUp" };
}

export function playWulfach(tab: Tab, chance: Chance): void {
  const { game } = tab;
  const { wulfach } = game.soglia;
  const villagers = game.actors.filter(({ type }) => type === "villager");
  const anyone: any = chance.pick(villagers);
  const actor: any = chance.happens(0.05)
    ? anyone
    : (chance.pick(villagers.filter(({ isOwner }) => isOwner)) ?? anyone);
  const acts = game.messages.filter(({ type, system }) => type === "act" && system.actor === actor.uuid);
  const open = acts.find(({ system }) => system.phase !== "done");
  const recent = open ?? chance.pick(acts.slice(-2));
  const slip: any = chance.pick(anyone.items.contents);
  const flipped = ["fading", "lost"].includes(slip.system.state);
  const pairing = chance.pick(["fear", "lycanthropy", "innocence"]);
  const conflict = game.messages.find(({ type, system }) => type === "conflict" && system.phase === "open");
  const doubleClick = () => {
    const move = actMove(game, open, chance);
    tab.move(open, move);
    tab.move(open, move);
  };
  chance.weighted<() => void>([
    [open ? 1 : 40, () => tab.ask("act", () => wulfach.act(actor, { pairing, intent: "Bar the door" }))],
    [open ? 1 : 8, () => tab.command("act", `/act ${pairing} Bar the door`, actor)],
    [open && tab.isGM ? 1 : 0, () => tab.move(open, { type: "abandon" })],
    [open ? 60 : 0, () => tab.move(open, actMove(game, open, chance))],
    [open ? 3 : 0, doubleClick],
    [recent ? 7 : 0, () => tab.move(recent, { type: "undo" })],
    [recent ? 3 : 0, () => tab.move(recent, { type: "say", text: "Not tonight." })],
    [open ? 1 : 0, () => tab.move(open, { type: chance.pick(["pass", "rollExtra", "keepTie"]) })],
    [4, () => tab.ask(flipped ? "note" : "", () => wulfach.writeContrappasso(slip, `${BACK} ${slip.uuid}`))],
    [0.5, () => tab.ask("conflict", () => wulfach.conflict("life", "", [actor]))],
    [conflict ? 2 : 0, () => tab.move(conflict, { type: "settle", text: "They part." })],
    [2, () => tab.ask("note", () => wulfach.ransom(actor, chance.between(1, 2)))],
    [tab.isGM ? 3 : 0.5, () => tab.ask("note", () => wulfach.turnBlock())],
    [1, () => tab.edit(actor.update({ "system.qualities": [`Quality ${chance.between(1, 99)}`] }))],
  ])();
}
