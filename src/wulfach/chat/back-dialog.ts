import { ask, askForm, type PlainForm } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { sealMark, showBack, writableBy, writeContrappasso } from "../commands/contrappasso.ts";
import type { InnocenceData } from "../data/innocence.ts";
import { isFlipped } from "../rules/villager.ts";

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
  const { parent: item } = writableBy(game.user, uuid);
  const slip = (): InnocenceData => item.system as InnocenceData;
  let seen = sealMark(slip());
  return ask({
    game: "wulfach",
    title: t("Back.write"),
    view: (): PlainForm => ({
      text: t("Back.about", { name: item.actor?.name ?? "", slip: item.name }),
      hint: t(isFlipped(slip()) ? "Back.publicHint" : slip().isSealed ? "Back.replaceHint" : "Back.secretHint"),
      fields: [{ name: "text", label: t("Back.label"), kind: "long" }],
      confirm: t(isFlipped(slip()) ? "Back.publish" : "Back.seal"),
    }),
    async answer({ text = "" }) {
      try {
        await writeContrappasso({ uuid }, text, seen);
      } catch (error) {
        // W13: the writer has now been warned, and may go ahead.
        if (error instanceof Refusal && error.reason === "writtenMeanwhile") seen = sealMark(slip());
        throw error;
      }
    },
  });
}
