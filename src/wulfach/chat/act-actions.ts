import type { Actions } from "../../core/apps/actions.ts";
import type { Card } from "../../core/chat/card.ts";
import type { Local } from "../../core/chat/local.ts";
import { move } from "../../core/chat/move.ts";
import { moveFromDrafts, repaint } from "../../core/chat/paint.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { Act } from "../rules/act.ts";
import { slipToSacrifice } from "../rules/sacrifice.ts";
import type { Villager } from "../rules/villager.ts";
import { Layout } from "./placing.ts";
import { sceneOf } from "./seats.ts";

export function actActions({ message, state: act }: Card<Act>, { drafts }: Local): Actions {
  const scene = sceneOf(act);
  const villager = (): Villager => scene.villager ?? refuse("actorGone");
  const layout = (): Layout => new Layout(act, villager(), scene.settings, drafts);
  const lay = (amount: number) => (id: string) => {
    layout().add(id, amount);
    repaint(message);
  };
  const plain = ["giveUp", "keepTie", "concedeTie", "rollExtra", "pass"].map(
    (type) => [type, () => move(message, { type })] as const,
  );
  return {
    ...Object.fromEntries(plain),
    push: (die) => move(message, { type: "push", die: Number(die) }),
    say: () => moveFromDrafts(message, ["line"], { type: "say", text: drafts.line ?? "" }),
    more: lay(1),
    fewer: lay(-1),
    fill: lay(Infinity),
    place: () => moveFromDrafts(message, layout().names, { type: "place", ...layout().placing }),
    write: async (slip) => (await import("../windows.ts")).askForContrappasso(slip),
    sacrifice: async (innocence) =>
      (await import("../windows.ts")).askSacrifice(slipToSacrifice(villager(), innocence), () =>
        move(message, { type: "sacrifice", innocence }),
      ),
  };
}
