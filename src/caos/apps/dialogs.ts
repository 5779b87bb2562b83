// What a hero's player is asked from the sheet.

import { askForm, type PlainForm } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { setDead } from "../commands/characters.ts";
import { buyAdvance, spendXp } from "../commands/growth.ts";
import { houseRules } from "../data/settings.ts";
import type { Character } from "../rules/character.ts";
import { nextPoint } from "../rules/growth.ts";

/** C12: the price is asked only where the table has none. */
export function askAdvance(hero: Character, raised: string): Promise<unknown> {
  const { name, to } = nextPoint(hero, raised);
  const { price } = houseRules();
  const details = { raised: name || t(`Stat.${raised}`), from: to - 1, to, xp: hero.xp };
  const form: PlainForm = {
    text: t("Growth.text", details),
    fields: price === null ? [{ name: "price", label: t("Growth.price"), kind: "number" }] : [],
    hint: price === null ? t("Growth.priceHint") : "",
    confirm: price === null ? t("Hero.spend") : t("Growth.pay", { price }),
  };
  return askForm("caos", t("Growth.raise", details), form, (values) =>
    buyAdvance({ actor: hero.uuid, raised, price: price ?? requiredWhole(values.price) }),
  );
}

export function askSpendXp(actor: string): Promise<unknown> {
  const fields = [
    { name: "amount", label: t("Hero.xp"), value: 1, kind: "number" as const },
    { name: "text", label: t("Hero.spendNote") },
  ];
  const form = { fields, hint: t("Hero.spendHint"), confirm: t("Hero.spend") };
  return askForm("caos", t("Hero.spend"), form, ({ amount, text = "" }) =>
    spendXp({ actor, amount: requiredWhole(amount), text }),
  );
}

export function askDeath({ uuid, name }: Actor): Promise<unknown> {
  return askForm("caos", t("Hero.die"), { text: t("Hero.dieText", { name }), confirm: t("Hero.die") }, () =>
    setDead({ actor: uuid, dead: true }),
  );
}
