import type { Actions } from "../../core/forms/actions.ts";
import { askInitiativeJoker } from "../chat/joker-dialogs.ts";
import { turnCard } from "../commands/day.ts";
import { askRealLuck } from "./day-dialogs.ts";
import { askAward, askWounds } from "./event-dialogs.ts";
import { openHouseRules } from "./house-rules.ts";
import { askInitiative } from "./initiative-dialog.ts";

/** The panel's buttons, apart from those that the deck's sheet has too. */
export const TABLE_ACTIONS: Actions = {
  harm: () => askWounds("harm"),
  heal: () => askWounds("heal"),
  award: askAward,
  luck: () => turnCard({}),
  realLuck: askRealLuck,
  houseRules: openHouseRules,
  initiative: askInitiative,
  initiativeJoker: askInitiativeJoker,
};
