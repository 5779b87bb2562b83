import type { Correctable } from "../../core/foundry/correctable.ts";
import { booleanField, htmlField, optionalWholeField, sealedField, wholeField } from "../../core/foundry/fields.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { type Character, MAX_SCORE, MAX_THRESHOLD, NPC_BONUS, STATS } from "../rules/character.ts";
import { powersOf } from "./power.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

/** Three of these leave 20 of the 50 points for a power. */
const STARTING_SCORE = 10;

const stat = () =>
  new SchemaField({
    value: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
    max: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  });

const shared = () => ({
  pf: stat(),
  pp: stat(),
  agi: stat(),
  /** Null for the table's usual one. */
  defence: optionalWholeField({ min: 0, max: MAX_THRESHOLD }),
  /** Uses spent today, by the id of the power. */
  spent: new TypedObjectField(wholeField()),
  notes: htmlField(),
  privateNotes: sealedField(),
});

const heroSchema = () => ({ ...shared(), xp: wholeField({ max: LIMITS.tally }), dead: booleanField() });
const npcSchema = () => ({ ...shared(), bonus: wholeField({ initial: NPC_BONUS, max: MAX_SCORE }) });

function correctablesOf(target: Actor): Correctable[] {
  return [
    ...STATS.map((stat) => ({ target, path: `system.${stat}.value`, label: `Stat.${stat}`, max: MAX_SCORE })),
    ...powersOf(target).map(({ parent, uses }) => ({
      target,
      path: `system.spent.${parent.id}`,
      label: "Power.spent",
      subject: parent.name,
      max: uses.max,
    })),
  ];
}

export class HeroData extends foundry.abstract.TypeDataModel<ReturnType<typeof heroSchema>, Actor> {
  static override defineSchema = heroSchema;

  correctables(): Correctable[] {
    return [
      { target: this.parent, path: "system.xp", label: "Hero.xp", max: LIMITS.tally },
      ...correctablesOf(this.parent),
    ];
  }
}

export class NpcData extends foundry.abstract.TypeDataModel<ReturnType<typeof npcSchema>, Actor> {
  static override defineSchema = npcSchema;

  correctables(): Correctable[] {
    return correctablesOf(this.parent);
  }
}

function isUnseen(actor: Actor): boolean {
  const fighters = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  if (actor.token?.hidden || fighters.some((fighter) => fighter.hidden && fighter.actor?.uuid === actor.uuid))
    return true;
  if (actor.token || actor.hasPlayerOwner) return false;
  // A linked actor does not know its tokens.
  const placed = [...fighters.flatMap(({ token }) => token ?? []), ...(game.scenes.current?.tokens ?? [])];
  const tokens = placed.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** A hero or an NPC as the rules see it. One that is hidden on the map or in a fight has no name. */
export function characterOf(actor: Actor | null | undefined): Character | null {
  const data = actor?.system;
  if (!actor || !(data instanceof HeroData || data instanceof NpcData)) return null;
  const hero = data instanceof HeroData;
  return {
    id: actor.id ?? "",
    uuid: actor.uuid,
    name: isUnseen(actor) ? "" : (actor.token?.name ?? actor.name),
    hero,
    dead: hero && data.dead,
    xp: hero ? data.xp : 0,
    bonus: hero ? 0 : data.bonus,
    pf: { ...data.pf },
    pp: { ...data.pp },
    agi: { ...data.agi },
    defence: data.defence,
    powers: powersOf(actor).map(({ power }) => power),
  };
}

export function characterAt(uuid = ""): Character | null {
  return characterOf(actorAt(uuid));
}
