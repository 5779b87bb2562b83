import { plural, t } from "../../core/foundry/i18n.ts";
import { partyOf } from "../../core/foundry/people.ts";
import { leadsTable } from "../commands/table.ts";
import { type InnocenceData, innocencesOf } from "../data/innocence.ts";
import { readTable } from "../data/settings.ts";

/** The backs that this user could write and nobody has. */
export function backsToWrite(): InnocenceData[] {
  const slips = partyOf("villager").flatMap(innocencesOf);
  return slips.filter((slip) => slip.lacksBack && !slip.whyNotWrite(game.user));
}

export function barView() {
  const { block, day } = readTable();
  const toWrite = backsToWrite().length;
  return {
    block,
    blockLabel: t(`Block.${block}`, { day }),
    turn: leadsTable(game.user) && t(`Block.end.${block}`),
    toWrite: toWrite && plural("Back.toWrite", toWrite),
  };
}
