import type { Correctable } from "../../core/foundry/correctable.ts";
import { booleanField, htmlField, optionalWholeField, sealedField, wholeField } from "../../core/foundry/fields.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { type Character, MAX_SCORE, MAX_THRESHOLD, NPC_BONUS, type Stat, STATS, withBase } from "../rules/character.ts";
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
  /** What `withBase` could not take from each current value. */
  unfitLoss: new SchemaField({ pf: wholeField(), pp: wholeField(), agi: wholeField() }),
  notes: htmlField(),
  privateNotes: sealedField(),
});

const heroSchema = () => ({ ...shared(), xp: wholeField({ max: LIMITS.tally }), dead: booleanField() });
const npcSchema = () => ({ ...shared(), bonus: wholeField({ initial: NPC_BONUS, max: MAX_SCORE }) });

function statCorrectables({ parent: target, _source: stored }: HeroData | NpcData, stat: Stat): Correctable[] {
  const [current, unfit] = [`system.${stat}.value`, `system.unfitLoss.${stat}`];
  const along = (base: number | string): Effect[] => {
    const rebased = withBase(stored[stat], stored.unfitLoss[stat], Number(base));
    return [
      { target: target.uuid, path: current, set: rebased.value },
      { target: target.uuid, path: unfit, set: rebased.unfit },
    ];
  };
  const shared = { target, label: `Stat.${stat}`, byOwner: true };
  return [
    { ...shared, path: current, max: stored[stat].max },
    { ...shared, path: `system.${stat}.max`, max: MAX_SCORE, building: true, along },
  ];
}

/** A loss that did not fit is forgotten once the value rises from 0. */
function forgetUnfitLoss({ unfitLoss }: HeroData | NpcData, changes: object): void {
  for (const stat of STATS) {
    const rises = Number(foundry.utils.getProperty(changes, `system.${stat}.value`)) > 0;
    if (rises && unfitLoss[stat]) foundry.utils.setProperty(changes, `system.unfitLoss.${stat}`, 0);
  }
}

function sharedCorrectables(data: HeroData | NpcData): Correctable[] {
  const target = data.parent;
  return [
    ...STATS.flatMap((stat) => statCorrectables(data, stat)),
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
  static override LOCALIZATION_PREFIXES = ["SOGLIA.Character"];
  static override defineSchema = heroSchema;

  protected override async _preUpdate(changes: object): Promise<void> {
    forgetUnfitLoss(this, changes);
  }

  correctables(): Correctable[] {
    return [
      { target: this.parent, path: "system.xp", label: "Hero.xp", max: LIMITS.tally },
      ...sharedCorrectables(this),
    ];
  }
}

export class NpcData extends foundry.abstract.TypeDataModel<ReturnType<typeof npcSchema>, Actor> {
  static override LOCALIZATION_PREFIXES = ["SOGLIA.Character"];
  static override defineSchema = npcSchema;

  protected override async _preUpdate(changes: object): Promise<void> {
    forgetUnfitLoss(this, changes);
  }

  correctables(): Correctable[] {
    return sharedCorrectables(this);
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

/** The name that a character goes by, even while hidden. */
export function lastingName(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}
