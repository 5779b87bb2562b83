import { startAct } from "../../../src/wulfach/rules/act.ts";
import { play, rewind } from "../../../src/wulfach/rules/moves.ts";
import { record, undo } from "../world.ts";

export const PLAYER = { owner: true, player: true, opponent: false };
export const OPPONENT = { owner: false, player: false, opponent: true };
export const STAND_IN = { owner: true, player: false, opponent: true };
export const BOTH = { owner: true, player: true, opponent: true };
export const ONLOOKER = { owner: false, player: false, opponent: false };

/** One villager and their acts. A slip is given as its tokens, or as its fields. */
export class Village {
  world = { villager: { system: { innocence: 4, reserve: 0 } } };
  cards = [];

  constructor(slips = {}, settings = {}) {
    this.settings = { consolidateAt: 8, waitForTurn: false, autoInnocence: true, ...settings };
    for (const [id, given] of Object.entries(slips)) {
      const fields = typeof given === "number" ? { tokens: given } : given;
      this.world[`Item.${id}`] = { id, system: { state: "intact", tokens: 0, dice: 0, contrappasso: "", ...fields } };
    }
  }

  get villager() {
    if (!this.world.villager) return null;
    const slips = Object.entries(this.world).flatMap(([uuid, { id, system }]) =>
      id ? [{ id, uuid, name: id, ...system }] : [],
    );
    return { uuid: "villager", ...this.world.villager.system, slips };
  }

  get scene() {
    return { villager: this.villager, settings: this.settings };
  }

  get act() {
    return this.cards.at(-1).state;
  }

  slip(id) {
    return this.world[`Item.${id}`].system;
  }

  begin(d6s, ...d20s) {
    const declared = { actor: "villager", name: "Ada", pairing: "fear", intent: "lie", role: "inquisitor" };
    const state = startAct({ ...declared, opponent: "rival", day: 1 }, d6s, d20s);
    this.cards.push({ state, steps: [{ type: "act" }] });
    return this;
  }

  /** Begins an act and pushes every die. */
  climb(d6s, threshold) {
    this.begin(d6s, threshold);
    d6s.forEach((_, die) => this.push(die));
    return this;
  }

  move(move, seat = PLAYER, revealed = {}, card = this.cards.at(-1)) {
    const full = typeof move === "string" ? { type: move } : move;
    return record(this.world, card, full.type, play(card.state, full, seat, this.scene, revealed));
  }

  push(die) {
    return this.move({ type: "push", die });
  }

  place(innocences, reserve = 0) {
    return this.move({ type: "place", innocences, reserve });
  }

  sacrifice(innocence, contrappasso = "Spite") {
    return this.move({ type: "sacrifice", innocence }, PLAYER, { contrappasso });
  }

  roll(die) {
    return this.move("rollExtra", PLAYER, { die });
  }

  undo(card = this.cards.at(-1)) {
    const busy = this.cards.some((other) => other !== card && other.state.phase !== "done");
    return undo(this.world, card, (step) => rewind(card.state, step, this.scene, busy));
  }
}
