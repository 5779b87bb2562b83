import { ATTACK, PLAIN_CARDS } from "./scripts.ts";
import { action, CONFIRM, LIMITS, onPanel, onStage, PANEL, sheetOf, STAGE, type Step } from "./step.ts";

export const CHECK: Step = {
  name: "A player's check",
  seat: "player",
  prepare: PLAIN_CARDS,
  open: sheetOf("hero"),
  clicks: [action("check", "agi"), action("answer", "16")],
  macro: 'await caos.check(hero, { stat: "agi", threshold: 16 })',
  limit: LIMITS.refereed,
  writes: 2,
};

export const ATTACK_DRAW: Step = {
  name: "An attack's draw",
  seat: "player",
  prepare: ATTACK,
  open: STAGE,
  clicks: [onStage("draw")],
  macro: 'await move(last, { type: "draw" })',
  limit: LIMITS.refereed,
};

const FIGHT = `await caos.newDay();
  await Combat.create({ active: true, combatants: Array.from({ length: 20 }, () => ({ actorId: npc.id })) })`;

const event = (name: string, button: string, call: string): Step => ({
  name,
  seat: "gm",
  prepare: 'await hero.update({ "system.pf": { value: 50, max: 99 } })',
  open: button === "award" ? PANEL : sheetOf("hero"),
  clicks: [action(button), CONFIRM],
  macro: `await caos.${call}([hero], 1)`,
});

export const CAOS: Step[] = [
  CHECK,
  {
    name: "A player's hidden check",
    seat: "player",
    prepare: PLAIN_CARDS,
    open: `await game.settings.set("core", "messageMode", "gm"); ${sheetOf("hero")}`,
    clicks: CHECK.clicks,
    macro: 'await caos.check(hero, { stat: "agi", threshold: 16, mode: "gm" })',
    seenBy: ["gm", "player"],
    limit: LIMITS.refereed,
  },
  {
    name: "A check with a real card",
    seat: "player",
    prepare: 'while (!caos.deck().pile.includes("7H")) await caos.newDay()',
    clicks: [
      action("check", "agi"),
      "[name=real]",
      action("answer", "16"),
      action("pickRank", "7"),
      action("pickSuit", "H"),
    ],
    open: sheetOf("hero"),
    macro: 'await caos.check(hero, { stat: "agi", threshold: 16, card: "7H" })',
    limit: LIMITS.refereed,
  },
  {
    name: "A GM adds a check to the chronicle",
    seat: "gm",
    prepare: `${PLAIN_CARDS}; ${CHECK.macro}`,
    clicks: [`#sidebar .message:last-child ${action("keep")}`],
    macro: "await game.soglia.chronicle.add(last)",
    changes: "JournalEntryPage",
    seenBy: ["gm"],
  },
  ATTACK_DRAW,
  {
    name: "A GM applies its damage",
    seat: "gm",
    prepare: `${ATTACK}; await move(message, { type: "draw" })`,
    open: STAGE,
    clicks: [onStage("damage")],
    macro: 'await move(last, { type: "damage" })',
  },
  {
    name: "Initiative for 20",
    seat: "gm",
    prepare: FIGHT,
    clicks: ['#sidebar [data-tab="combat"]', 'button:text-is("Roll all")'],
    macro: "await game.combat.rollAll()",
    writes: 3,
  },
  {
    name: "Initiative for a group of 20",
    seat: "gm",
    prepare: FIGHT,
    open: PANEL,
    clicks: [onPanel("initiative"), CONFIRM],
    macro: "await caos.dealInitiative([game.combat.combatants.contents])",
    writes: 3,
  },
  event("A GM's harm", "harm", "harm"),
  event("A GM's healing", "heal", "heal"),
  event("A GM's award", "award", "awardXp"),
  {
    name: "A player's advance",
    seat: "player",
    prepare: 'await hero.update({ "system.xp": 50 })',
    open: sheetOf("hero"),
    clicks: [action("advance", "agi"), CONFIRM],
    typed: { "[name=price]": "1" },
    macro: 'await caos.advance(hero, { stat: "agi", price: 1 })',
    limit: LIMITS.refereed,
  },
  {
    name: "New Day",
    seat: "gm",
    prepare: 'await hero.update({ "system.pp.value": 1 })',
    clicks: [`#soglia-bar ${action("newDay")}`, CONFIRM],
    macro: "await caos.newDay()",
    writes: 3,
  },
];
