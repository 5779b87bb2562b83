import { sleep } from "../../core/foundry/timers.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A 3D animation that stalls is given up on after this long. */
const ANIMATION_MS = 10_000;

/** Calls back once this viewer can see the dice of a new card. */
export function whenDiceShow(message: string, shown: () => void): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d) return shown();
  // The module starts its animation in a hook that runs after ours.
  const animation = sleep(0).then(() => dice3d.waitFor3DAnimationByMessageID(message));
  void Promise.race([animation, sleep(ANIMATION_MS)]).then(shown, shown);
}
