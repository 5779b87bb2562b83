import { t } from "../foundry/i18n.ts";
import { actorAt } from "../foundry/people.ts";
import { openSheet } from "../foundry/sheets.ts";
import { isInvitation } from "../referee/cards/card-index.ts";
import { type NoteState, noteCard } from "../referee/cards/note.ts";
import type { CardDisplay } from "./display.ts";

export const noteDisplay: CardDisplay<NoteState> = {
  kind: noteCard,
  template: "core/note",
  view: ({ id, state }) => ({
    ...state,
    block: state.kind === "day" ? "day" : "night",
    sentence: noteCard.summary(state),
    invited: isInvitation(id, state.invites) && actorAt(state.invites)?.isOwner,
    hint: game.i18n.has(`SOGLIA.NoteHint.${state.kind}`) && t(`NoteHint.${state.kind}`),
  }),
  actions: ({ state }) => ({ sheet: () => openSheet(state.invites, "act") }),
};
