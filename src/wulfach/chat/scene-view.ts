// What the stage shows of an act beyond its card: the speakers, and the slips as they lie on the table.

import { openMoves } from "../../core/chat/display.ts";
import type { LocalState } from "../../core/chat/local.ts";
import { artFor } from "../../core/foundry/art.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { standingSteps } from "../../core/referee/cards/cards.ts";
import type { ActCard } from "../commands/act-card.ts";
import { actingIn, contextOf, holderOf, seatOf } from "../commands/seats.ts";
import { blockOf } from "../rules/act.ts";
import { whyNot } from "../rules/moves.ts";
import { isFlipped, sacrificeable, type Slip } from "../rules/villager.ts";
import { backView, fateView } from "./act-view.ts";
import { TokenLayout } from "./placing-view.ts";
import { tokenTrack } from "./token-track-view.ts";

function slipsView(card: ActCard, { drafts }: LocalState) {
  const act = card.state;
  const context = contextOf(act);
  const { villager, settings } = context;
  const can = openMoves(card, (type) => whyNot(act, type, seatOf(card, game.user), context));
  if (!villager) return [];
  const spots = can.place ? new TokenLayout(act, villager, settings, drafts).view().spots : [];
  const onTable = villager.slips.filter(
    ({ id, state }) => state !== "lost" || act.fates.some(({ slip }) => slip === id),
  );
  const isOffered = (slip: Slip): boolean => can.sacrifice && sacrificeable(villager).includes(slip);
  // Those with a button come first, where they are sure to be in view.
  onTable.sort((a, b) => Number(isOffered(b)) - Number(isOffered(a)));
  return onTable.map((slip) => ({
    ...slip,
    flipped: isFlipped(slip) && backView(act, slip.id, slip.contrappasso),
    track: tokenTrack(slip.tokens, slip.state === "consolidated" ? slip.tokens : settings.consolidateAt),
    left: slip.state === "fading" && plural("Slip.diceLeft", slip.dice),
    sacrifice: isOffered(slip),
    spot: spots.find(({ id }) => id === slip.id),
  }));
}

export function sceneView(card: ActCard, local: LocalState) {
  const act = card.state;
  const actor = actorAt(act.actor);
  const hasJustFlipped = standingSteps(card).at(-1)?.type === "sacrifice";
  const flip = hasJustFlipped ? act.fates.findLast(({ kind }) => kind === "flipped") : undefined;
  return {
    when: t(`Block.${blockOf(act)}`, { day: act.day }),
    name: act.name,
    portrait: actor?.img ?? artFor("villager"),
    players: actingIn(card)
      .map(({ name }) => name)
      .join(", "),
    role: act.role,
    holder: game.users.get(holderOf(act))?.name,
    turn: act.phase === "climbing" ? act.turn : "",
    slips: slipsView(card, local),
    flip: flip && fateView(act, flip),
  };
}
