import { optionsOf } from "../forms/options.ts";
import { fieldNameOf } from "../forms/save-field.ts";
import { correctablesOf } from "../foundry/correctable.ts";
import { t } from "../foundry/i18n.ts";
import { valueAt } from "../referee/steps/effects.ts";

/** The fields of the GM's tab. */
export function correctionsView(actor: Actor) {
  const listed = correctablesOf(actor).filter(({ building }) => !building);
  return listed.map(({ target, path, label, subject, choices, max }) => {
    const value = valueAt(target.uuid, path) ?? 0;
    const options = choices && optionsOf(choices.values, choices.prefix, value);
    // As in a token's bar, a `value` stands against its `max`.
    const outOf = path.endsWith(".value") && `/ ${max}`;
    return { name: fieldNameOf(target, path), label: t(label), subject, value, options, outOf };
  });
}
