import { ask } from "../../core/apps/dialog.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { t } from "../../core/foundry/i18n.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { askCards } from "../chat/card-picker.ts";
import { combatantName, drawInitiative, isHiddenCombatant } from "../commands/initiative.ts";

const GROUPS = ["A", "B", "C", "D", "E", "F"];

/** The combatants whom this user may still draw for. */
export function undrawnIn(combat: Combat | null | undefined): Combatant[] {
  return combat?.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null) ?? [];
}

function mayShare({ actor }: Combatant): boolean {
  return game.user.isGM && actor?.type !== "hero";
}

/** Whether this user has NPCs in the fight who could still share a card. */
export function mayGroupIn(combat: Combat | null | undefined): boolean {
  return undrawnIn(combat).filter(mayShare).length > 1;
}

/** The copies of one NPC start in one group. */
function rowsFor(combatants: Combatant[]): object[] {
  const sources = combatants.filter(mayShare).map(({ actorId }) => actorId);
  const copied = [...new Set(sources.filter((id, index) => sources.indexOf(id) < index))];
  const offered = GROUPS.slice(0, Math.floor(sources.length / 2));
  return combatants.map((combatant) => {
    const groups = mayShare(combatant) ? offered : [];
    const usual = groups[copied.indexOf(combatant.actorId)];
    const options = [
      { value: "own", label: t("Combat.own") },
      ...groups.map((group) => ({ value: group, label: t("Combat.group", { group }), selected: group === usual })),
      { value: "later", label: t("Combat.later") },
    ];
    return { name: combatant.id, label: combatantName(combatant), options };
  });
}

function groupsChosen(combatants: Combatant[], values: Drafts): Combatant[][] {
  const groups = new Map<string, Combatant[]>();
  for (const combatant of combatants) {
    const choice = values[combatant.id ?? ""] ?? "later";
    const key = choice === "own" ? combatant.uuid : choice;
    if (choice !== "later") groups.set(key, [...(groups.get(key) ?? []), combatant]);
  }
  return groups.size ? [...groups.values()] : refuse("nobodyNamed");
}

/** C21: who draws a card of their own, and which NPCs share one. */
export function askInitiative(): Promise<unknown> {
  const { combat } = game;
  const combatants = undrawnIn(combat);
  if (!combat || !combatants.length) refuse("initiativeDrawn");
  const title = t("Deal.initiative");
  const view = { rows: rowsFor(combatants), confirm: t("Combat.deal"), byHand: mayEnterByHand(game.user) };
  const answer = (values: Drafts, arg: string): unknown => {
    const chosen = groupsChosen(combatants, values);
    const groups = chosen.map((group) => group.map(({ id }) => id ?? ""));
    const deal = (cards?: string[]): unknown => drawInitiative({ combat: combat.id, groups, cards });
    if (arg !== "real") return deal();
    if (chosen.some((group) => group.every(isHiddenCombatant))) refuse("realCardUnseen");
    return askCards({ title, slots: chosen.map((group) => group.map(combatantName).join(", ")), answer: deal });
  };
  return ask({ game: "caos", title, template: "caos/initiative-dialog", view: () => view, answer });
}
