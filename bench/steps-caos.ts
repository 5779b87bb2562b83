import { ATTACK, PLAIN_CARDS } from "./scripts.ts";
import { action, CONFIRM, LIMITS, onStage, sheetOf, STAGE, type Step } from "./step.ts";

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

const initiative = (name: string, combatants: string): Step => ({
  name,
  seat: "gm",
  prepare: `await caos.newDay(); await Combat.create({ active: true, combatants: ${combatants} })`,
  clicks: ['#sidebar [data-tab="combat"]', 'button:text-is("Roll all")'],
  macro: "await game.combat.rollAll()",
  writes: 3,
});

export const CAOS: Step[] = [
  CHECK,
  ATTACK_DRAW,
  {
    name: "A GM applies its damage",
    seat: "gm",
    prepare: `${ATTACK}; await move(message, { type: "draw" })`,
    open: STAGE,
    clicks: [onStage("damage")],
    macro: 'await move(last, { type: "damage" })',
  },
  initiative("Initiative for 20", "Array.from({ length: 20 }, () => ({ actorId: npc.id }))"),
  {
    name: "New Day",
    seat: "gm",
    prepare: 'await hero.update({ "system.pp.value": 1 })',
    clicks: [`#soglia-bar ${action("newDay")}`, CONFIRM],
    macro: "await caos.newDay()",
    writes: 3,
  },
];
