import { askForm } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { combatantAt, drawnBy, pickJokerForInitiative } from "../commands/initiative.ts";
import { wildOptions } from "./choices-view.ts";

export function askJoker(current: number, pick: (value: number) => unknown): Promise<unknown> {
  const form = {
    fields: [{ name: "value", label: t("Wild.value"), options: wildOptions(current) }],
    confirm: t("Wild.confirm"),
  };
  return askForm("caos", t("Wild.pick"), form, ({ value }) => pick(Number(value)));
}

/** C4: for the combatant with that UUID. */
export function askInitiativeJoker(uuid: string): Promise<unknown> {
  const combatant = combatantAt(uuid) ?? refuse("combatantGone");
  const { agi, total } = drawnBy(combatant);
  const ids = { combat: combatant.parent?.id ?? "", combatant: combatant.id ?? "" };
  return askJoker((total ?? 0) - agi, (value) => pickJokerForInitiative({ ...ids, value }));
}
