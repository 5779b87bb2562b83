// The tokens that a player has laid out on the card and not yet confirmed.

import type { Drafts } from "../../core/forms/drafts.ts";
import { t } from "../../core/foundry/i18n.ts";
import type { Act } from "../rules/act.ts";
import { placeable, type Placing, roomInReserve, roomOn } from "../rules/tokens.ts";
import type { RuleSettings, Villager } from "../rules/villager.ts";
import { tokenTrack } from "./token-track-view.ts";

const RESERVE = "reserve";

interface Spot {
  id: string;
  name: string;
  /** The tokens already there. */
  tokens: number;
  room: number;
  count: number;
}

export class TokenLayout {
  readonly spots: Spot[];
  /** Tokens still to lay out. */
  left: number;
  readonly due: number;

  constructor(
    private readonly act: Act,
    villager: Villager,
    private readonly settings: RuleSettings,
    private readonly drafts: Drafts,
  ) {
    this.left = this.due = placeable(act, villager, settings);
    const slips = villager.slips.map((slip) => ({ ...slip, room: roomOn(slip, settings) })).filter(({ room }) => room);
    const reserve = {
      id: RESERVE,
      name: t("Score.reserve"),
      tokens: villager.reserve,
      room: roomInReserve(act, villager),
    };
    // The slips may have changed since a count was picked, so each is cut down to what is legal now.
    this.spots = [...slips, reserve].map(({ id, name, tokens, room }) => {
      const count = Math.min(Number(drafts[`place:${id}`] ?? 0), room, this.left);
      this.left -= count;
      return { id, name, tokens, room, count };
    });
  }

  get names(): string[] {
    return this.spots.map(({ id }) => `place:${id}`);
  }

  get placing(): Placing {
    const slips = this.spots.filter(({ id, count }) => id !== RESERVE && count);
    return {
      innocences: Object.fromEntries(slips.map(({ id, count }) => [id, count])),
      reserve: this.spots.at(-1)?.count ?? 0,
    };
  }

  add(id: string, amount: number): void {
    for (const spot of this.spots) {
      const added = spot.id === id ? Math.min(amount, this.left, spot.room - spot.count) : 0;
      this.drafts[`place:${spot.id}`] = String(Math.max(0, spot.count + added));
    }
  }

  view() {
    const { consolidateAt } = this.settings;
    return {
      left: this.left,
      lost: this.act.award - this.due,
      spots: this.spots.map((spot) => ({
        ...spot,
        full: !this.left || spot.count === spot.room,
        track: spot.id !== RESERVE && tokenTrack(spot.tokens, consolidateAt, spot.count),
        consolidates: spot.id !== RESERVE && spot.count === spot.room,
      })),
    };
  }
}
