import { askForm } from "../../core/apps/dialog.ts";
import { type CardDisplay, openMoves } from "../../core/chat/display.ts";
import { makeMove } from "../../core/chat/move.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { artFor } from "../../core/foundry/art.ts";
import { t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { isAbandoned } from "../../core/referee/cards/cards.ts";
import { conflictCard, type ConflictCard, maySettle } from "../commands/conflict-card.ts";
import { fatesOf } from "../commands/conflict-story.ts";
import { mayChangeStatus } from "../commands/village.ts";
import { inhabitantAt } from "../data/village.ts";
import type { Conflict, Settle } from "../rules/conflict.ts";
import { type Status, STATUSES } from "../rules/village.ts";

function askEnding(card: ConflictCard): Promise<unknown> {
  const changeable = card.state.parties.flatMap(({ actor, name }) => {
    const inhabitant = inhabitantAt(actor);
    return inhabitant && mayChangeStatus(game.user, inhabitant) ? [{ actor, name, status: inhabitant.status }] : [];
  });
  const fields = [
    { name: "text", label: t("Conflict.ending"), kind: "long" as const },
    ...changeable.map(({ actor, name, status }) => ({
      name: actor,
      label: t("Village.status", { name }),
      options: optionsOf(STATUSES, "Standing", status),
    })),
  ];
  return askForm("wulfach", t("Conflict.settle"), { fields, confirm: t("Conflict.record") }, (values) => {
    // A status that was left alone is not sent, since someone else may have changed it meanwhile.
    const changed = changeable.filter(({ actor, status }) => values[actor] !== status);
    const statuses = Object.fromEntries(changed.map(({ actor }) => [actor, values[actor] as Status]));
    return makeMove(card, { type: "settle", text: values.text ?? "", statuses });
  });
}

export const conflictDisplay: CardDisplay<Conflict, Settle> = {
  kind: conflictCard,
  template: "wulfach/conflict",
  view: (card) => ({
    ...card.state,
    trigger: t(`Trigger.${card.state.trigger}`),
    parties: card.state.parties.map((party) => ({ ...party, img: actorAt(party.actor)?.img ?? artFor("townsfolk") })),
    fates: fatesOf(card.state),
    settled: card.state.phase === "done" && !isAbandoned(card),
    can: openMoves(card, () => (card.state.phase === "open" && maySettle(card, game.user) ? null : "notNow")),
  }),
  stage: { template: "wulfach/conflict-scene", showsTable: () => true },
  actions: (card) => ({ settle: () => askEnding(card) }),
};
