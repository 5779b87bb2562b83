import { askForm } from "../../core/apps/dialog.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import type { Slip } from "../rules/villager.ts";

export function askSacrifice({ name, tokens }: Slip, flip: () => unknown): Promise<unknown> {
  const form = {
    text: plural("Act.sacrificeText", tokens, { name }),
    hint: t("Act.sacrificeHint"),
    confirm: t("Act.flip"),
  };
  return askForm("wulfach", t("Act.sacrifice"), form, flip);
}
