import type { Drafts } from "../../core/forms/drafts.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { rollMode } from "../../core/foundry/generation.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { difficulties, powerOptions } from "../chat/choices-view.ts";
import { characterAt, characterOf, lastingName } from "../data/character.ts";
import { nextCard, readDeck } from "../data/deck.ts";
import { houseRules } from "../data/settings.ts";
import { type Character, isOut, STATS } from "../rules/character.ts";
import { defenceAgainst } from "../rules/check.ts";
import { modifierOf, scoresOf } from "../rules/draw.ts";
import { chance } from "../rules/odds.ts";
import { listedName, targetedBy, targetsFor } from "./targets.ts";

/** The chance at a threshold for the choices made so far. For several characters, the lowest and the highest. */
function chanceFor(characters: (Character | null)[], chosen: Drafts): (threshold: number) => string {
  const table = { deck: readDeck(), rules: houseRules() };
  const next = nextCard(table.deck);
  const stat = STATS.find((stat) => stat === chosen.stat) ?? "agi";
  const bonus = wholeIn(chosen.bonus ?? "") ?? 0;
  const modifiers = characters.flatMap((character) =>
    character ? [modifierOf({ ...scoresOf(character, stat, chosen.power || undefined, table), bonus })] : [],
  );
  const ends = modifiers.length ? [Math.min(...modifiers), Math.max(...modifiers)] : [];
  return (threshold) => [...new Set(ends.map((modifier) => percent(chance(next, modifier, threshold))))].join("–");
}

function choicesView(actor: Actor | null, { stat = "agi", power }: Drafts) {
  const character = characterOf(actor);
  return {
    stats: optionsOf(STATS, "Stat", stat),
    powers: powerOptions(character, power),
    description: character?.powers.find(({ id }) => id === power)?.description,
    mode: rollMode() !== "public" && t(`Mode.${rollMode()}`),
    fallen: actor && character && isOut(character) && t("Check.forFallen", { name: lastingName(actor) }),
  };
}

export function checkDialogView(actor: Actor, chosen: Drafts) {
  return {
    ...choicesView(actor, chosen),
    difficulties: difficulties(chanceFor([characterOf(actor)], chosen), game.user.isGM || Boolean(chosen.power)),
    declare: true,
    gm: game.user.isGM,
    real: mayEnterByHand(game.user) && rollMode() === "public",
  };
}

export function attackDialogView(actor: Actor, chosen: Drafts) {
  const target = characterAt(chosen.target);
  const several = targetedBy(actor).length > 1;
  const options = targetsFor(actor).map((one) => ({
    value: one.uuid,
    label: listedName(one),
    selected: one.uuid === chosen.target,
  }));
  const prompt = { value: "", label: t(several ? "Attack.whichTarget" : "Attack.chooseTarget"), selected: true };
  return {
    ...choicesView(actor, chosen),
    attack: {
      targets: options.length > 0 && (target ? options : [prompt, ...options]),
      chance: target && chanceFor([characterOf(actor)], chosen)(defenceAgainst(target, houseRules())),
    },
  };
}

export function groupDialogView(asked: Character[], chosen: Drafts) {
  const characters = asked.map(({ uuid }) => characterAt(uuid));
  return { ...choicesView(null, chosen), difficulties: difficulties(chanceFor(characters, chosen)) };
}
