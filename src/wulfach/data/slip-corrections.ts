import type { Correctable, Sentence } from "../../core/foundry/correctable.ts";
import { applied } from "../../core/rules/steps.ts";
import { corrected, innocenceChange, slipChanges, type SlipField, spoilsBack } from "../rules/corrections.ts";
import { fadingSlip, MAX_TOKENS, type Slip, SLIP_STATES, type Villager } from "../rules/villager.ts";
import type { InnocenceData } from "./innocence.ts";
import { readTable, ruleSettings } from "./settings.ts";

/** The sentences that say what else a correction changed. */
function consequences(before: Slip, after: Slip, field: SlipField, villager: Villager): Sentence[] {
  const [change] = innocenceChange(before, after, villager, ruleSettings());
  const innocence = change && { from: villager.innocence, to: Number(applied(change, villager.innocence)) };
  const counts = (["tokens", "dice"] as const).filter((name) => name !== field && before[name] !== after[name]);
  const changesState = field !== "state" && before.state !== after.state;
  return [
    ...(changesState ? [{ key: `Corrected.${after.state}`, details: {} }] : []),
    ...counts.map((name) => ({ key: `Corrected.${name}`, details: { from: before[name], to: after[name] } })),
    ...(spoilsBack(before, after) ? [{ key: "Corrected.back", details: {} }] : []),
    ...(innocence ? [{ key: "Corrected.innocence", details: innocence }] : []),
  ];
}

export function slipCorrectables({ parent: target, slip, sealed }: InnocenceData, villager: Villager): Correctable[] {
  const settings = ruleSettings();
  const entry = (field: SlipField): Correctable => ({
    target,
    subject: target.name,
    path: `system.${field}`,
    label: `Slip.${field}`,
    along(value) {
      const after = corrected(slip, field, value, settings);
      return [...slipChanges(slip, after, field, sealed.text), ...innocenceChange(slip, after, villager, settings)];
    },
    told(value) {
      const after = corrected(slip, field, value, settings);
      const chronicleDay = after.state === slip.state ? 0 : readTable().day;
      return { also: consequences(slip, after, field, villager), chronicleDay };
    },
  });
  // W16: one fading slip at a time.
  const values = SLIP_STATES.filter((value) => value !== "fading" || !fadingSlip(villager) || slip.state === "fading");
  const state = { ...entry("state"), choices: { prefix: "SlipState", values } };
  if (slip.state === "lost") return [state];
  if (slip.state === "fading") return [state, { ...entry("dice"), max: MAX_TOKENS }];
  return [state, { ...entry("tokens"), max: Math.max(settings.consolidateAt, slip.tokens) }];
}
