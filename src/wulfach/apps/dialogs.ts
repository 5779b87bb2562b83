import { askForm, optionsOf } from "../../core/apps/prompt.ts";
import { plural, t } from "../../core/i18n.ts";
import { requiredWhole } from "../../core/input.ts";
import { actorAt } from "../../core/people.ts";
import { announceConflict, callForAct, ransom, TRIGGERS } from "../commands.ts";
import { showBack, writableBy, writeContrappasso } from "../contrappasso.ts";
import { hiddenIntents } from "../data/settings.ts";
import { INTENTS } from "../rules/intents.ts";
import { isFlipped, type Slip } from "../rules/villager.ts";

/** On a slip that has been turned over, what was sealed comes before anything new, if it opens now. */
export function askForContrappasso(uuid: string): Promise<unknown> {
  const slip = writableBy(game.user, uuid);
  if (!isFlipped(slip) || !slip.isSealed) return askToWrite(uuid);
  const form = {
    text: t("Back.openText", { slip: slip.parent.name }),
    hint: t("Back.openHint"),
    confirm: t("Back.open"),
  };
  return askForm("wulfach", t("Back.label"), form, async () => (await showBack({ slip: uuid })) || askToWrite(uuid));
}

function askToWrite(uuid: string): Promise<unknown> {
  const slip = writableBy(game.user, uuid);
  const form = {
    text: t("Back.about", { name: slip.parent.actor?.name ?? "", slip: slip.parent.name }),
    hint: t(isFlipped(slip) ? "Back.publicHint" : slip.isSealed ? "Back.replaceHint" : "Back.secretHint"),
    fields: [{ name: "text", label: t("Back.label"), kind: "long" as const }],
    confirm: t(isFlipped(slip) ? "Back.publish" : "Back.seal"),
  };
  return askForm("wulfach", t("Back.write"), form, ({ text = "" }) => writeContrappasso({ uuid }, text));
}

export function askSacrifice({ name, tokens }: Slip, flip: () => unknown): Promise<unknown> {
  const form = {
    text: plural("Act.sacrificeText", tokens, { name }),
    hint: t("Act.sacrificeHint"),
    confirm: t("Act.flip"),
  };
  return askForm("wulfach", t("Act.sacrifice"), form, flip);
}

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
