import { askForm } from "../../core/apps/dialog.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import { showBack, writableBy, writeContrappasso } from "../commands/contrappasso.ts";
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
