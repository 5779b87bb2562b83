import type { Correctable } from "../../core/foundry/correctable.ts";
import { choiceField, htmlField, sealedField, textField, wholeField } from "../../core/foundry/fields.ts";
import { ownedActor } from "../../core/foundry/people.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { MAX_SCORE, PAIRINGS, STARTING_SCORE } from "../rules/intents.ts";
import { STATUSES } from "../rules/village.ts";
import type { Villager } from "../rules/villager.ts";
import { innocencesOf } from "./innocence.ts";
import { isSessionZero } from "./settings.ts";
import { slipCorrectables } from "./slip-corrections.ts";

const schema = () => ({
  fear: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  lycanthropy: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  innocence: wholeField({ initial: STARTING_SCORE, max: MAX_SCORE }),
  reserve: wholeField({ max: LIMITS.tally }),
  status: choiceField(STATUSES),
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

  get tokenStatus(): string | null {
    return this.status === "living" ? null : this.status;
  }

  correctables(): Correctable[] {
    const { parent: target, villager } = this;
    return [
      ...PAIRINGS.map((score) => ({
        target,
        path: `system.${score}`,
        label: `Score.${score}`,
        max: MAX_SCORE,
        byOwner: true,
        building: isSessionZero(),
      })),
      { target, path: "system.reserve", label: "Score.reserve", max: LIMITS.tally },
      ...innocencesOf(target).flatMap((slip) => slipCorrectables(slip, villager)),
    ];
  }
}

export function villagerData(actor: Actor | null): VillagerData | null {
  return actor?.system instanceof VillagerData ? actor.system : null;
}

export function ownedVillager(actor: string, user: User): VillagerData {
  return villagerData(ownedActor(actor, user, "villager")) ?? refuse("wrongActor");
}
