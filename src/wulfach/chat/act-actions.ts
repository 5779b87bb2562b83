import type { LocalState } from "../../core/chat/local.ts";
import { makeMove, moveFromDrafts } from "../../core/chat/move.ts";
import { repaint } from "../../core/chat/paint.ts";
import type { Actions } from "../../core/forms/actions.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { ActCard } from "../commands/act-card.ts";
import { contextOf } from "../commands/seats.ts";
import { slipToSacrifice } from "../rules/sacrifice.ts";
import type { Villager } from "../rules/villager.ts";
import { askForContrappasso } from "./back-dialog.ts";
import { chosenVoice } from "./lines-view.ts";
import { TokenLayout } from "./placing-view.ts";
import { askSacrifice } from "./slip-dialogs.ts";

export function actActions(card: ActCard, local: LocalState): Actions {
  const { drafts } = local;
  const { message, state: act } = card;
  const context = contextOf(act);
  const villager = (): Villager => context.villager ?? refuse("actorGone");
  const layout = (): TokenLayout => new TokenLayout(act, villager(), context.settings, drafts);
  const lay = (amount: number) => (id: string) => {
    layout().add(id, amount);
    repaint(message);
  };
  return {
    push: (die) => makeMove(card, { type: "push", die: Number(die) }),
    say() {
      // A second Enter finds the field empty while its line is on the way.
      const isSecondEnter =
        !drafts.line && local.pending.some(({ move, user }) => move.type === "say" && user === game.user);
      const side = chosenVoice(card, drafts) ?? undefined;
      return isSecondEnter || moveFromDrafts(card, ["line"], { type: "say", text: drafts.line ?? "", side });
    },
    rollExtra: (face) => makeMove(card, { type: "rollExtra", face: face ? Number(face) : undefined }),
    more: lay(1),
    fewer: lay(-1),
    fill: lay(Infinity),
    place: () => moveFromDrafts(card, layout().names, { type: "place", ...layout().placing }),
    write: askForContrappasso,
    sacrifice: (innocence) =>
      askSacrifice(slipToSacrifice(villager(), innocence), () => makeMove(card, { type: "sacrifice", innocence })),
  };
}
