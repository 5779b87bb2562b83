import type { Correctable } from "../../core/foundry/correctable.ts";
import {
  booleanField,
  htmlField,
  optionalWholeField,
  sealedField,
  textField,
  wholeField,
} from "../../core/foundry/fields.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import type { Effect } from "../../core/rules/steps.ts";
import {
  type Advance,
  type Character,
  MAX_SCORE,
  MAX_THRESHOLD,
  NPC_BONUS,
  type Score,
  type Stat,
  STATS,
  withBase,
} from "../rules/character.ts";
import { powersOf } from "./power.ts";
import { isNameless } from "./unseen.ts";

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

const advance = () =>
  new SchemaField({
    order: wholeField(),
    raised: textField(),
    name: textField(),
    to: wholeField(),
    price: wholeField(),
    day: wholeField(),
    /** False once undone. */
    stands: booleanField(),
  });

const heroSchema = () => ({
  ...shared(),
  xp: wholeField({ max: LIMITS.tally }),
  dead: booleanField(),
  /** C12, by the id of the request. */
  advances: new TypedObjectField(advance()),
});
const npcSchema = () => ({ ...shared(), bonus: wholeField({ initial: NPC_BONUS, max: MAX_SCORE }) });

/** An Active Effect may leave a fraction, or a number outside the field's limits. */
function inRange(changed: number, max: number): number {
  return Math.min(max, Math.max(0, Math.round(changed) || 0));
}

/** A characteristic with its Active Effects. None of them keeps up someone who has no PF left to lose. */
function changedScore(data: HeroData | NpcData, stat: Stat): Score {
  const isEmptied = stat === "pf" && data._source.pf.value === 0;
  return { value: isEmptied ? 0 : inRange(data[stat].value, MAX_SCORE), max: inRange(data[stat].max, MAX_SCORE) };
}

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

  get tokenStatus(): "dead" | "out" | null {
    if (this._source.dead) return "dead";
    return changedScore(this, "pf").value ? null : "out";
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

  get tokenStatus(): "out" | null {
    return changedScore(this, "pf").value ? null : "out";
  }

  correctables(): Correctable[] {
    return sharedCorrectables(this);
  }
}

function dataOf(actor: Actor | null | undefined): HeroData | NpcData | null {
  const data = actor?.system;
  return data instanceof HeroData || data instanceof NpcData ? data : null;
}

export function isCharacter(actor: Actor | null | undefined): boolean {
  return dataOf(actor) !== null;
}

function advancesOf({ _source: stored }: HeroData): Advance[] {
  return Object.values(stored.advances)
    .filter(({ stands }) => stands)
    .sort((a, b) => a.order - b.order);
}

/** A hero or an NPC as the rules see it. One that is hidden on the map or in a fight has no name. */
export function characterOf(actor: Actor | null | undefined): Character | null {
  const data = dataOf(actor);
  if (!actor || !data) return null;
  const hero = data instanceof HeroData;
  const { pf, pp, agi } = data._source;
  return {
    id: actor.id ?? "",
    uuid: actor.uuid,
    // It takes a look through the fights, which a list of fifty characters has no need of.
    get name() {
      return isNameless(actor) ? "" : lastingName(actor);
    },
    hero,
    dead: hero && data._source.dead,
    xp: hero ? data._source.xp : 0,
    bonus: hero ? 0 : inRange(data.bonus, MAX_SCORE),
    pf: changedScore(data, "pf"),
    pp: changedScore(data, "pp"),
    agi: changedScore(data, "agi"),
    stored: { pf: { ...pf }, pp: { ...pp }, agi: { ...agi } },
    defence: data.defence === null ? null : inRange(data.defence, MAX_THRESHOLD),
    powers: powersOf(actor).map(({ power }) => power),
    advances: hero ? advancesOf(data) : [],
  };
}

export function characterAt(uuid = ""): Character | null {
  return characterOf(actorAt(uuid));
}

/** The name that a character goes by, even while hidden. */
export function lastingName(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}
