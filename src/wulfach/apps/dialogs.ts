import { askForm } from "../../core/apps/dialog.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { announceConflict, callForAct, ransom, TRIGGERS } from "../commands/table.ts";
import { hiddenIntents } from "../data/settings.ts";
import { INTENTS } from "../rules/intents.ts";

export function askConflict(): Promise<unknown> {
  const fields = [
    { name: "trigger", label: t("Conflict.trigger"), options: optionsOf(TRIGGERS, "Trigger") },
    { name: "text", label: t("Form.note"), kind: "long" as const },
  ];
  const form = { fields, hint: t("NoteHint.conflict"), confirm: t("Conflict.confirm") };
  return askForm("wulfach", t("Conflict.announce"), form, ({ trigger, text }) =>
    announceConflict({ trigger: trigger as (typeof TRIGGERS)[number], text }),
  );
}

export function askRansom(actor: string): Promise<unknown> {
  const fields = [
    { name: "tokens", label: t("Ransom.tokens"), value: 1, kind: "number" as const },
    { name: "text", label: t("Ransom.note"), kind: "long" as const },
  ];
  const form = { fields, hint: t("Ransom.hint"), confirm: t("Ransom.confirm") };
  return askForm("wulfach", t("Ransom.pay"), form, ({ tokens, text }) =>
    ransom({ actor, tokens: requiredWhole(tokens), text }),
  );
}

export function askCall(actor: string): Promise<unknown> {
  const form = {
    fields: [{ name: "text", label: t("Call.label"), kind: "long" as const }],
    confirm: t("Call.confirm"),
  };
  return askForm("wulfach", t("Call.title", { name: actorAt(actor)?.name ?? "" }), form, ({ text }) =>
    callForAct({ actor, text }),
  );
}

export function askIntents(): Promise<unknown> {
  const all = Object.values(INTENTS).flat();
  const checks = all.map((name) => ({ name, label: t(`Intent.${name}`), checked: !hiddenIntents().includes(name) }));
  return askForm(
    "wulfach",
    t("Intents.choose"),
    { text: t("Intents.chooseText"), checks, confirm: t("Form.save") },
    (shown) => game.settings.set("soglia", "hiddenIntents", all.filter((intent) => !shown[intent]).join(" ")),
  );
}
