import { sleep } from "../../core/foundry/timers.ts";
import type { ActCard } from "../commands/act-card.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (message: string | null, context: { roll: Roll; user: User }) => void;
    }
  }
}

/** A 3D animation that stalls is given up on after this long. */
const ANIMATION_MS = 10_000;

/** By the id of a card, which of its dice are still tumbling on this screen. */
const tumbling = new Map<string, { dice: "all" | "last" }>();

export function tumblingOn({ id }: ActCard): "all" | "last" | undefined {
  return tumbling.get(id)?.dice;
}

/** Calls back once this viewer can see the dice that have just been rolled. */
export function whenDiceShow({ id }: ActCard, dice: "all" | "last", shown: () => void): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d) return shown();
  const thrown = { dice };
  tumbling.set(id, thrown);
  const landed = (): void => {
    if (tumbling.get(id) === thrown) tumbling.delete(id);
    shown();
  };
  // The module starts its animation in a hook that runs after ours.
  const animation = sleep(0).then(() => dice3d.waitFor3DAnimationByMessageID(id));
  void Promise.race([animation, sleep(ANIMATION_MS)]).then(landed, landed);
}

/** W5: the module would give every die to the message's author, who is only the referee. */
export function giveDiceToTheirRollers(): void {
  Hooks.on("diceSoNiceRollStart", (message, context) => {
    // When both pools are one throw, it is the acting player's.
    const { roller = "" } = (context.roll.dice.at(-1)?.options ?? {}) as { roller?: string };
    if (game.messages.get(message ?? "")?.type === "act") context.user = game.users.get(roller) ?? context.user;
  });
}
