import * as v from "valibot";
import { choiceField, listField, optionalChoiceField, textField, wholeField } from "../../core/foundry/fields.ts";
import { t } from "../../core/foundry/i18n.ts";
import { uuidInput } from "../../core/foundry/input.ts";
import { actorAt, gms, owns } from "../../core/foundry/people.ts";
import { schemaFor } from "../../core/referee/cards/card-schema.ts";
import type { CardKind, ChatCard } from "../../core/referee/cards/cards.ts";
import { command } from "../../core/referee/commands.ts";
import type { MoveTable } from "../../core/referee/cards/move-table.ts";
import { post } from "../../core/referee/steps/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { Step } from "../../core/rules/steps.ts";
import { readTable } from "../data/settings.ts";
import { inhabitantAt } from "../data/village.ts";
import { type Conflict, reopened, settle, type Settle, TRIGGERS } from "../rules/conflict.ts";
import { type Block, opposingRole } from "../rules/table.ts";
import { STATUSES } from "../rules/village.ts";
import { conflictTeller, fatesOf } from "./conflict-story.ts";
import { leadsTable, noteInput } from "./table.ts";
import { knownInhabitant, mayChangeStatus } from "./village.ts";

export type ConflictCard = ChatCard<Conflict, Settle>;

const MAX_PARTIES = 50;

const MOVES: MoveTable<Settle, Step<"settle">> = {
  settle: {
    input: v.object({ text: noteInput, statuses: v.optional(v.record(uuidInput, v.picklist(STATUSES)), {}) }),
    undoneBy: "gm",
  },
};

const schema = schemaFor<Conflict>()(() => ({
  trigger: choiceField(TRIGGERS),
  text: textField(),
  parties: listField({ actor: textField(), name: textField(), status: optionalChoiceField(STATUSES) }),
  phase: choiceField<Conflict["phase"]>(["open", "done"]),
  ending: textField(),
  day: wholeField({ initial: 1 }),
  block: choiceField<Block>(["day", "night"]),
}));

export function maySettle({ state, requester }: ConflictCard, user: User): boolean {
  return leadsTable(user) || user.id === requester || state.parties.some(({ actor }) => owns(user, actorAt(actor)));
}

export const conflictCard: CardKind<Conflict, Settle> = {
  type: "conflict",
  schema,
  moves: MOVES,
  game: () => "wulfach",
  summary: (conflict) =>
    [t("Note.conflict", { trigger: t(`Trigger.${conflict.trigger}`) }), ...fatesOf(conflict)].join(" "),
  play(card, move, user) {
    if (!maySettle(card, user)) refuse("notInConflict");
    const played = settle(card.state, move, (actor) => inhabitantAt(actor)?.status);
    for (const { actor, name, status } of played.state.parties) {
      const inhabitant = status && inhabitantAt(actor);
      if (inhabitant && !mayChangeStatus(user, inhabitant)) refuse("statusNotYours", { name });
    }
    return played;
  },
  rewind: ({ state }, step) => (step.type === "settle" ? reopened(state) : refuse("undoNothing")),
  waiting({ state }) {
    if (state.phase === "done") return null;
    const table = readTable();
    const holder = game.users.get(table[opposingRole({ ...table, block: state.block }, [])]);
    return { users: holder?.active ? [holder] : gms(), task: t("Waiting.conflict") };
  },
  chronicle: conflictTeller,
  isUnfinished: ({ phase }) => phase === "open",
  abandon: (state) => ({ ...state, phase: "done" }),
  lossIfAbandoned: () => t("Conflict.loss"),
};

/** W19: anyone may announce one. It rolls nothing. */
export const announceConflict = command(
  "conflict",
  v.object({
    trigger: v.picklist(TRIGGERS),
    text: noteInput,
    actors: v.optional(v.pipe(v.array(uuidInput), v.maxLength(MAX_PARTIES)), []),
  }),
  ({ trigger, text, actors }, call) => {
    const parties = [...new Set(actors)].map((actor) => {
      return { actor, name: knownInhabitant(actor, call.user).parent.name, status: null };
    });
    const { day, block } = readTable();
    return post(call, conflictCard, { state: { trigger, text, parties, phase: "open", ending: "", day, block } });
  },
);
