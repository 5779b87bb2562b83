import type { Correctable } from "../../core/foundry/correctable.ts";
import { htmlField, sealedField, textField, wholeField } from "../../core/foundry/fields.ts";
import { ownedActor } from "../../core/foundry/people.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { MAX_SCORE, PAIRINGS, STARTING_SCORE } from "../rules/intents.ts";
import { alongWith, fadingSlip, MAX_TOKENS, SLIP_STATES, type SlipState, type Villager } from "../rules/villager.ts";
import { innocencesOf } from "./innocence.ts";

const schema = () => ({
  fear: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  lycanthropy: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  innocence: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  reserve: wholeField({ max: LIMITS.tally }),
  qualities: new foundry.data.fields.ArrayField(textField()),
  notes: htmlField(),
  privateNotes: sealedField(),
});

export class VillagerData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor> {
  static override LOCALIZATION_PREFIXES = ["SOGLIA.Villager"];
  static override defineSchema = schema;

  /** The character as the rules see it. */
  get villager(): Villager {
    const slips = innocencesOf(this.parent).map(({ slip }) => slip);
    return { uuid: this.parent.uuid, innocence: this.innocence, reserve: this.reserve, slips };
  }

  correctables(): Correctable[] {
    const target = this.parent;
    const fading = fadingSlip(this.villager);
    const slips = innocencesOf(target).flatMap(({ parent: target, state, slip: data, sealed }): Correctable[] => {
      // W16: one fading slip at a time.
      const values = SLIP_STATES.filter((value) => value !== "fading" || !fading || state === "fading");
      const slip = { target, subject: target.name };
      const along = (value: string | number): Effect[] => alongWith(data, value as SlipState, sealed.text);
      const count = state === "fading" ? "dice" : "tokens";
      return [
        { ...slip, path: "system.state", label: "Slip.state", choices: { prefix: "SlipState", values }, along },
        { ...slip, path: `system.${count}`, label: `Slip.${count}`, max: MAX_TOKENS },
      ];
    });
    return [
      ...PAIRINGS.map((score) => ({
        target,
        path: `system.${score}`,
        label: `Score.${score}`,
        max: MAX_SCORE,
        byOwner: true,
      })),
      { target, path: "system.reserve", label: "Score.reserve", max: LIMITS.tally },
      ...slips,
    ];
  }
}

export function villagerData(actor: Actor | null): VillagerData | null {
  return actor?.system instanceof VillagerData ? actor.system : null;
}

export function ownedVillager(actor: string, user: User): VillagerData {
  return villagerData(ownedActor(actor, user, "villager")) ?? refuse("wrongActor");
}
