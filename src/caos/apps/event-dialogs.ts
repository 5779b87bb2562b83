import { askForm, type PlainForm } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { partyOf } from "../../core/foundry/people.ts";
import { isSpare } from "../commands/characters.ts";
import { awardXp, harmCharacters, healCharacters } from "../commands/events.ts";
import { characterOf, lastingName } from "../data/character.ts";
import { copiesOf, npcsInPlay } from "../data/copies.ts";
import type { Character } from "../rules/character.ts";

const EVENTS = { harm: harmCharacters, heal: healCharacters, award: awardXp };

function labelFor(actor: Actor, { hero, pf, xp }: Character, event: keyof typeof EVENTS): string {
  const score = hero && event === "award" ? `${xp} ${t("Hero.xp")}` : `${pf.value}/${pf.max} ${t("StatShort.pf")}`;
  return `${lastingName(actor)} · ${score}`;
}

/** Asks how much, why and, unless there is only one of them, for which of the actors. */
function askEvent(event: keyof typeof EVENTS, actors: Actor[], ticked: (hero: Character) => boolean): Promise<unknown> {
  const listed = actors.flatMap((actor) => {
    const character = characterOf(actor);
    return character && !character.dead ? [{ actor, character }] : [];
  });
  const [only] = listed.length === 1 ? listed : [];
  const checks = listed.map(({ actor, character }) => ({
    name: actor.uuid,
    label: labelFor(actor, character, event),
    checked: ticked(character),
  }));
  const form: PlainForm = {
    ...(only ? { text: checks[0]?.label } : { checks }),
    fields: [
      { name: "amount", label: t(`Story.${event}.amount`), value: 1, kind: "number" },
      { name: "text", label: t("Story.why") },
    ],
    hint: t(`Story.${event}.hint`),
    confirm: t(`Story.${event}.title`),
  };
  return askForm("caos", form.confirm, form, (values) => {
    const chosen = checks.map(({ name }) => name).filter((uuid) => only ?? values[uuid]);
    // The sign is in the name of the event, and people type it all the same.
    return EVENTS[event]({ actors: chosen, amount: Math.abs(requiredWhole(values.amount)), text: values.text });
  });
}

/** C25: from a sheet, for its character or its copies. From the panel, for anyone in play, with the targets ticked. */
export function askWounds(event: "harm" | "heal", actor?: Actor): Promise<unknown> {
  const copies = actor ? copiesOf(actor) : [];
  const own = copies.length ? copies : actor && [actor];
  const targets = [...game.user.targets].map(({ document }) => document.actor?.uuid);
  return askEvent(event, own ?? [...partyOf("hero"), ...npcsInPlay()], ({ uuid }) => targets.includes(uuid));
}

/** C12 */
export function askAward(): Promise<unknown> {
  return askEvent("award", partyOf("hero"), (hero) => !isSpare(hero));
}
