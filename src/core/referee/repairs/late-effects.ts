// A former referee's write to a character or the deck can land after later steps, and bring old values back with it.

import { notify, t } from "../../foundry/i18n.ts";
import { documentAt } from "../../foundry/people.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../../rules/steps.ts";
import { stepsAfter } from "../cards/card-index.ts";
import { CHRONICLE_ID } from "../chronicle/chronicle-pages.ts";
import { disturb } from "../interruption.ts";
import { changesFor, SETTING_TARGETS, STEP_PATH, stepOn, targetExists, writeTargets } from "../steps/effects.ts";
import { ledger } from "../steps/ledger.ts";

/** The targets that have gone back, each with the step that it went back to. */
const overwritten = new Map<string, number>();

function stepsOn(target: string, after: number): Step[] {
  const later = stepsAfter(after).map(({ step }) => step);
  return later.filter(({ effects = [] }) => effects.some((effect) => effect.target === target));
}

/** Players edit their characters too, so only a GM can say what is right there. */
function characterAt(target: string): Actor | undefined {
  const document = documentAt(target);
  return [document, document?.parent].find((found) => found instanceof Actor);
}

function noticeWrite(target: string, userId: string): void {
  const n = stepOn(target);
  if (!game.user.isGM || !game.users.get(userId)?.isGM || !stepsOn(target, n).length) return;
  const character = characterAt(target);
  if (character) notify("warn", t("Referee.inDoubt", { name: character.name }), true);
  overwritten.set(target, Math.min(n, overwritten.get(target) ?? n));
  disturb();
}

export function watchForLateEffects(): void {
  const noticeUpdate = ({ uuid }: { uuid: string }, changed: object, _options: object, userId: string): void => {
    if (foundry.utils.getProperty(changed, STEP_PATH)) noticeWrite(uuid, userId);
  };
  for (const name of ["Actor", "Item", "Cards", "Combatant"] as const) Hooks.on(`update${name}`, noticeUpdate);
  Hooks.on("updateSetting", ({ key }, _changed, _options, userId) => {
    for (const target of SETTING_TARGETS.keys())
      if (key === `soglia.${target}` && stepOn(target)) noticeWrite(target, userId);
  });
  // Two referees may each make the deck, and the later one replaces the first.
  const stacks = new Set(game.cards.keys());
  Hooks.on("deleteCards", ({ id }) => void stacks.delete(id ?? ""));
  Hooks.on("createCards", ({ id, uuid }, _options, userId) => {
    if (stacks.has(id ?? "")) noticeWrite(uuid, userId);
    stacks.add(id ?? "");
  });
  // The same goes for the chronicle.
  let hasChronicle = game.journal.has(CHRONICLE_ID);
  Hooks.on("deleteJournalEntry", ({ id }) => void (hasChronicle &&= id !== CHRONICLE_ID));
  Hooks.on("createJournalEntry", ({ id }) => {
    if (id !== CHRONICLE_ID) return;
    if (hasChronicle) {
      ledger.refile(stepsAfter(0).map(({ card }) => card));
      disturb();
    }
    hasChronicle = true;
  });
}

export function hasOverwrittenTargets(): boolean {
  return overwritten.size > 0;
}

/** Gives each target the later steps again, or refuses. All but a character are only ever assigned to. */
export async function restoreTargets(confirm: () => void): Promise<void> {
  for (const [target, since] of overwritten) {
    const steps = targetExists(target) ? stepsOn(target, since) : [];
    const last = steps.at(-1);
    if (last) {
      const changes = foundry.utils.expandObject({ [STEP_PATH]: last.n });
      if (!characterAt(target)) for (const step of steps) foundry.utils.mergeObject(changes, changesFor(target, step));
      confirm();
      await writeTargets(new Map([[target, changes]]));
      if (stepOn(target) !== last.n) refuse("blocked");
    }
    overwritten.delete(target);
  }
}
