import { plural, t } from "../../core/foundry/i18n.ts";
import { leadsTable } from "../commands/table.ts";
import { isSessionZero, readTable } from "../data/settings.ts";
import { backsOwedBy } from "./backs-view.ts";

export function blockView() {
  const { block, day } = readTable();
  const sessionZero = isSessionZero();
  return {
    block,
    blockLabel: t(`Block.${block}`, { day }),
    sessionZero,
    turn: leadsTable(game.user) && t(`Block.end.${block}`),
  };
}

export function barView() {
  const toWrite = backsOwedBy(game.user).length;
  return { ...blockView(), toWrite: toWrite && plural("Back.toWrite", toWrite) };
}
