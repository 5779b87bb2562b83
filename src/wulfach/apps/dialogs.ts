import { ask, askForm } from "../../core/apps/dialog.ts";
import type { Actions } from "../../core/forms/actions.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { askForContrappasso } from "../chat/back-dialog.ts";
import { announceConflict } from "../commands/conflict-card.ts";
import { keepBack, slipAt } from "../commands/contrappasso.ts";
import { dealContrappassi } from "../commands/session-zero.ts";
import { callForAct } from "../commands/table.ts";
import { ransom } from "../commands/village.ts";
import { hiddenIntents } from "../data/settings.ts";
import { townsfolk, villagers } from "../data/village.ts";
import { ownedVillager } from "../data/villager.ts";
import { type Trigger, TRIGGERS } from "../rules/conflict.ts";
import { INTENTS } from "../rules/intents.ts";
import { isAlive } from "../rules/village.ts";

const UNCHOSEN = "?";

/** `actor` is the UUID of a character who is in it. */
export function askConflict(actor = ""): Promise<unknown> {
  const living = [...villagers(), ...townsfolk()].filter(isAlive).map(({ parent }) => parent);
  const form = {
    options: optionsOf(TRIGGERS, "Trigger"),
    checks: living.map(({ uuid, name }) => ({ name: uuid, label: name, checked: uuid === actor })),
  };
  return ask({
    game: "wulfach",
    title: t("Conflict.announce"),
    template: "wulfach/conflict-form",
    view: () => form,
    answer({ trigger, text, ...ticked }) {
      const actors = Object.keys(ticked).filter((uuid) => ticked[uuid]);
      return announceConflict({ trigger: trigger as Trigger, text, actors });
    },
  });
}

/** Nobody is chosen at first, so that a hurried player endangers nobody by mistake. */
export function askRansom(actor: string): Promise<unknown> {
  const named = townsfolk().filter(isAlive);
  const options = [
    { value: UNCHOSEN, label: t("Ransom.choose") },
    ...named.map(({ parent }) => ({ value: parent.uuid, label: parent.name })),
    { value: "", label: t("Ransom.other") },
  ];
  const count = ownedVillager(actor, game.user).reserve;
  const fields = [
    ...(named.length ? [{ name: "target", label: t("Ransom.target"), options }] : []),
    { name: "tokens", label: t("Ransom.tokens", { count }), value: 1, kind: "number" as const },
    { name: "text", label: t("Ransom.note"), kind: "long" as const },
  ];
  const form = { text: t("Ransom.meaning"), fields, hint: t("Ransom.hint"), confirm: t("Ransom.confirm") };
  return askForm("wulfach", t("Ransom.pay"), form, ({ tokens, text, target }) =>
    target === UNCHOSEN ? refuse("ransomWhom") : ransom({ actor, tokens: requiredWhole(tokens), text, target }),
  );
}

/** The buttons of the list of backs, on the panel and in session zero. */
export const BACK_ACTIONS: Actions = {
  write: askForContrappasso,
  keepBack: (slip) => keepBack({ slip, wording: slipAt(slip).parent.name }),
  dealBacks: dealContrappassi,
};

export function askCall(actor: string): Promise<unknown> {
  const form = {
    fields: [{ name: "text", label: t("Call.label") }],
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
