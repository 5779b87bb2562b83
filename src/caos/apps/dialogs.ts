import { askForm } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { wildOptions } from "../chat/choices-view.ts";
import { isSpare, livingHeroes, setDead, spendXp, startDay } from "../commands/characters.ts";
import { readDeck } from "../data/deck.ts";

export function askNewDay(): Promise<unknown> {
  const from = readDeck().day;
  const heroes = livingHeroes();
  const checks = heroes.map((hero) => {
    const name = game.actors.get(hero.id)?.name ?? "";
    return { name: hero.id, label: isSpare(hero) ? t("Day.spare", { name }) : name, checked: !isSpare(hero) };
  });
  const hints = [...(heroes.length ? [t("Day.hint")] : []), ...(heroes.some(isSpare) ? [t("Day.spareHint")] : [])];
  const form = {
    text: t("Day.text"),
    hint: hints.join(" "),
    checks,
    confirm: t("Day.confirm", { day: from + 1 }),
  };
  return askForm("caos", t("Day.new"), form, (slept) =>
    startDay({ from, awake: heroes.map(({ id }) => id).filter((id) => !slept[id]) }),
  );
}

export function askJoker(current: number, pick: (value: number) => unknown): Promise<unknown> {
  const form = {
    fields: [{ name: "value", label: t("Wild.value"), options: wildOptions(current) }],
    confirm: t("Wild.confirm"),
  };
  return askForm("caos", t("Wild.pick"), form, ({ value }) => pick(Number(value)));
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
