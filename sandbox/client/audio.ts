import type { Data } from "../common/objects.ts";
import { session } from "./state.ts";
import { notImplemented } from "./strict.ts";

export const AudioHelper = {
  async play({ src, volume = 1 }: Data, broadcast: unknown = false): Promise<void> {
    if (broadcast) throw new Error(notImplemented("AudioHelper.play for other users"));
    session.playSound(String(src), Number(volume));
  },
};
