import { html, sealed, text, whole } from "../../core/fields.ts";
import type { Override } from "../../core/overrides.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { MAX_SCORE, PAIRINGS, STARTING_SCORE } from "../rules/intents.ts";
import { alongWith, fadingSlip, MAX_TOKENS, SLIP_STATES, type SlipState, type Villager } from "../rules/villager.ts";
import { innocencesOf } from "./innocence.ts";

const schema = () => ({
  fear: whole(STARTING_SCORE, MAX_SCORE),
  lycanthropy: whole(STARTING_SCORE, MAX_SCORE),
  innocence: whole(STARTING_SCORE, MAX_SCORE),
  reserve: whole(0, LIMITS.tally),
  qualities: new foundry.data.fields.ArrayField(text()),
  notes: html(),
  privateNotes: sealed(),
});

export class VillagerData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor> {
  static override defineSchema = schema;

  /** The character as the rules see it. */
  get villager(): Villager {
    const slips = innocencesOf(this.parent).map(({ slip }) => slip);
    return { uuid: this.parent.uuid, innocence: this.innocence, reserve: this.reserve, slips };
  }

  overrides(): Override[] {
    const target = this.parent;
    const fading = fadingSlip(this.villager);
    const slips = innocencesOf(target).flatMap(({ parent: target, state, slip: data, sealed }): Override[] => {
      // W16: one fading slip at a time.
      const values = SLIP_STATES.filter((value) => value !== "fading" || !fading || state === "fading");
      const slip = { target, subject: target.name };
      const along = (value: string): Effect[] => alongWith(data, value as SlipState, sealed.text);
      const count = state === "fading" ? "dice" : "tokens";
      return [
        { ...slip, path: "system.state", label: "Slip.state", choices: { prefix: "SlipState", values, along } },
        { ...slip, path: `system.${count}`, label: `Slip.${count}`, max: MAX_TOKENS },
      ];
    });
    return [
      ...PAIRINGS.map((score) => ({ target, path: `system.${score}`, label: `Score.${score}`, max: MAX_SCORE })),
      { target, path: "system.reserve", label: "Score.reserve", max: LIMITS.tally },
      ...slips,
    ];
  }
}

export function villagerData(actor: Actor | null): VillagerData | null {
  return actor?.system instanceof VillagerData ? actor.system : null;
}
