// An NPC's own sheet stands for all its unlinked tokens, and whatever it pays, they all pay.

import { ask } from "../../core/apps/dialog.ts";
import { t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { copiesOf } from "../data/copies.ts";
import { listedName } from "./targets.ts";

/** The copies that this user can act for: those on the viewed scene, or else those on any. */
function choicesFor(actor: Actor): Actor[] {
  const copies = actor.prototypeToken.actorLink ? [] : copiesOf(actor).filter((copy) => copy.isOwner);
  const here = copies.filter(({ token }) => token?.parent === game.scenes.current);
  return here.length ? here : copies;
}

/** Goes on with the actor, or with the one of its copies that the user picks. */
export async function withCopy(actor: Actor, use: (copy: Actor) => unknown): Promise<unknown> {
  const [only = actor, ...others] = choicesFor(actor);
  if (!others.length) return use(only);
  return ask({
    game: "caos",
    title: t("Check.whichCopy", { name: actor.name }),
    template: "caos/copies",
    view: () => ({ copies: choicesFor(actor).map((copy) => ({ uuid: copy.uuid, label: listedName(copy) })) }),
    answer: (_, uuid) => use(actorAt(uuid) ?? refuse("actorGone")),
  });
}
