import { assume, type Diagnostic } from "../../core/apps/diagnostics/trial.ts";
import { facesOf, PoolRoll, rollPool, rollThreshold, ThresholdRoll } from "../data/dice.ts";

const rolls: Diagnostic = async (trial) => {
  const [threat, pool] = [await rollThreshold(2), await rollPool(3)];
  const message = await trial.message({ rolls: [JSON.stringify(threat)], sound: null });
  await message.update({ rolls: [threat, pool].map((roll) => JSON.stringify(roll)) } as ChatMessage.UpdateData);
  const [first, second] = message.rolls;
  assume(first instanceof ThresholdRoll && second instanceof PoolRoll, "stored rolls come back as their own classes");
  assume(facesOf(second).join() === facesOf(pool).join(), "a stored roll keeps its faces");
};

/** Wulfach's part of "Check this installation". */
export const WULFACH_DIAGNOSTICS = { rolls };
