// What the stage adds to a check's view: the one who draws, and whoever or whatever stands against them.

import type { LocalState } from "../../core/chat/local.ts";
import { t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { difficultyOf, nameOf, titleOf } from "../commands/check-text.ts";
import { characterOf } from "../data/character.ts";
import { faceOf } from "../data/faces.ts";
import { isOut } from "../rules/character.ts";
import { checkView, isSeen } from "./check-view.ts";

/** One who is not named is not shown either, and an NPC's PF are for those who can read its sheet. */
function fighterView(uuid: string, name: string) {
  const actor = name ? actorAt(uuid) : null;
  const character = characterOf(actor);
  const showsPf = character?.hero || actor?.testUserPermission(game.user, "OBSERVER");
  return {
    name: nameOf({ name }),
    img: actor?.img,
    pf: showsPf && character?.pf,
    fallen: character && isOut(character),
  };
}

export function sceneView(card: CheckCard, local: LocalState) {
  const { state: check } = card;
  const { attack, threshold } = check;
  const view = checkView(card, local);
  const [draw, guard] = view.draws;
  const value = (isSeen(card) ? threshold : null) ?? "?";
  const drawer = {
    ...fighterView(check.actor, check.name),
    draw,
    face: draw?.face ?? faceOf(null),
    chance: "aim" in view && view.aim && view.aim.chance,
  };
  if (!attack) {
    const label = value === "?" ? t("Check.threshold") : difficultyOf(value, check.thresholds);
    return { sides: [drawer], obstacle: { value, label } };
  }
  const target = {
    ...fighterView(attack.target, attack.name),
    draw: guard,
    face: guard?.face,
    goal: { value, label: t("Attack.against.attack") },
    loss: attack.dealt,
  };
  return { sides: [drawer, target] };
}

/** The heading over the checks that a GM asked of several heroes at once. */
export function groupView(cards: CheckCard[]) {
  const checks = cards.filter(isSeen).map(({ state }) => state);
  const [first] = checks;
  if (!first) return { title: t("Check.hidden") };
  const { threshold, thresholds, action } = first;
  const isShared = threshold !== null && checks.every((check) => check.threshold === threshold);
  const drawn = checks.filter(({ success }) => success !== null);
  return {
    title: isShared ? `${titleOf(first)} · ${difficultyOf(threshold, thresholds)} ${threshold}` : titleOf(first),
    action,
    tally:
      drawn.length > 0 &&
      t("Check.tally", { count: drawn.filter(({ success }) => success).length, total: drawn.length }),
  };
}
