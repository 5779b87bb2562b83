import { isLegalChoice, type Sentence } from "../../foundry/correctable.ts";
import { booleanField, choiceField, plainField, textField, wholeField } from "../../foundry/fields.ts";
import { GAME_IDS, type GameId } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";
import { actorAt, gms, idsOf, keepersOf } from "../../foundry/people.ts";
import { isFallen } from "../../foundry/statuses.ts";
import { type Details, refuse } from "../../rules/refusal.ts";
import { type Effect, reversed } from "../../rules/steps.ts";
import type { Call } from "../call.ts";
import { isInvitation } from "./card-index.ts";
import { schemaFor } from "./card-schema.ts";
import type { CardKind, ChatCard } from "./cards.ts";
import { noteTeller } from "./note-story.ts";
import { type Opening, post } from "../steps/record.ts";

/** A one-line card: something happened that the table should know of. */
export interface NoteState {
  game: GameId;
  /** The sentence is `SOGLIA.Note.<kind>`, filled with `details` as they are and `terms` translated. */
  kind: string;
  details: Details;
  terms: Record<string, string>;
  /** Further sentences, such as what followed from a correction. */
  also: Sentence[];
  /** What a user wrote to go with it. */
  text: string;
  /** The UUID of an actor whose owner gets a button that opens the sheet. */
  invites: string;
  /** The day under which it goes in the chronicle, or 0 if it does not. */
  chronicleDay: number;
  gmOnly: boolean;
  undone: boolean;
}

function sentence({ kind, details, terms, also }: NoteState): string {
  const words = Object.entries(terms).map(([name, key]) => [name, t(key)] as const);
  const first = t(`Note.${kind}`, { ...details, ...Object.fromEntries(words) });
  return [first, ...also.map(({ key, details }) => t(key, details))].join(" ");
}

function hasEffects({ steps }: ChatCard<NoteState>): boolean {
  return reversed(steps[0]?.effects).length > 0;
}

export const noteCard: CardKind<NoteState> = {
  type: "note",
  schema: schemaFor<NoteState>()(() => ({
    game: choiceField(GAME_IDS),
    kind: textField(),
    details: plainField<Details>(),
    terms: plainField<Record<string, string>>(),
    also: new foundry.data.fields.ArrayField(plainField<Sentence>()),
    text: textField(),
    invites: textField(),
    chronicleDay: wholeField(),
    gmOnly: booleanField(),
    undone: booleanField(),
  })),
  moves: {},
  game: (note) => note.game,
  summary: sentence,
  audience: (note) => ({ whisper: note.gmOnly ? idsOf(gms()) : [], blind: false }),
  invites: (note) => note.invites,
  waiting({ id, state }) {
    const actor = isInvitation(id, state.invites) && actorAt(state.invites);
    return actor && !isFallen(actor) ? { users: keepersOf(actor), task: t("Waiting.call", state.details) } : null;
  },
  // Deleting a call to act withdraws it.
  isUnfinished: () => false,
  hasUndo: hasEffects,
  rewind(card, step) {
    if (!hasEffects(card)) refuse("undoNothing");
    if (!reversed(step.effects).every(isLegalChoice)) refuse("undoDepended");
    return { ...card.state, undone: true };
  },
  chronicle: noteTeller(sentence),
};

export function postNote(
  call: Call,
  note: Pick<NoteState, "game" | "kind"> & Partial<NoteState>,
  effects: Effect[] = [],
  speaker?: Opening<NoteState>["speaker"],
): Promise<string> {
  const blank = {
    details: {},
    terms: {},
    also: [],
    text: "",
    invites: "",
    chronicleDay: 0,
    gmOnly: false,
    undone: false,
  };
  return post(call, noteCard, { state: { ...blank, ...note }, effects, speaker });
}
