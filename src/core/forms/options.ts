import { t } from "../foundry/i18n.ts";

/** The options of a select, labelled under `prefix`. */
export function optionsOf(
  values: readonly string[],
  prefix: string,
  current?: unknown,
): { value: string; label: string; selected: boolean }[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === current }));
}
