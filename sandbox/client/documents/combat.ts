import { applyChanges } from "../../common/changes.ts";
import type { Source } from "../../common/kinds.ts";
import type { Data } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { Roll } from "../roll.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game, session } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { TokenDocument } from "./token.ts";
import { flag, ForeignField, IdField, number, optionalText, type Schema, text } from "./schema.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  declare actorId: string;
  declare tokenId: string;
  declare sceneId: string;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    const ids = { actorId: new IdField(), tokenId: new IdField(), sceneId: new IdField() };
    return {
      ...super.defineSchema(),
      ...ids,
      name: text(),
      img: optionalText(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): ClientDocument | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown combatant";
    this.img ||= this.token?.texture.src || this.actor?.img || null;
  }

  getInitiativeRoll(formula = CONFIG.Combat.initiative.formula ?? session.manifest.initiative): Roll {
    if (!formula) throw new Error("The system gives no initiative formula.");
    return Roll.create(formula);
  }

  /** A path of its own: it does not go through the Combat's `rollInitiative`. */
  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

type Moment = { round: number; turn: number | null; combatantId: string | null; tokenId: string | null };

export class Combat extends ClientDocument {
  declare combatants: EmbeddedCollection<Combatant>;
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: ClientDocument | null;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous: Moment;

  static override documentName = "Combat";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      scene: new ForeignField((id) => game.scenes.get(id)),
      active: flag(),
      round: number(0),
      turn: number(null),
    };
  }

  override _configure(options: Data): void {
    super._configure(options);
    this.turns = [];
    this.current = { round: 0, turn: null, combatantId: null, tokenId: null };
  }

  get combatant(): Combatant | undefined {
    return this.turns[this.turn ?? -1];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.previous = this.current;
    this.current = {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async startCombat(): Promise<this> {
    return this._advance("combatStart", { round: 1, turn: 0 });
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this._advance("combatTurn", { round: this.round, turn })
      : this.nextRound();
  }

  async nextRound(): Promise<this> {
    return this._advance("combatRound", { round: this.round + 1, turn: this.turns.length ? 0 : null });
  }

  async _advance(hook: string, changes: Data): Promise<this> {
    Hooks.callAll(hook, this, changes, { direction: 1 });
    await this.update(changes, { direction: 1 });
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options: Data = {}): Promise<this> {
    return this.rollInitiative(
      unrolled(this)
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  /** One update of the Combat itself, so no Combatant's hook fires. The turn stays with whoever has it. */
  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    const source = this.toObject();
    applyChanges("Combat", source, { combatants });
    const turn = this.started ? Math.max(0, this.#turnIn(source).turn) : null;
    await this.update({ turn, combatants }, { diff: false });
    return this;
  }

  /** When the order changes, the turn follows whoever has it, unless the write names a `combatTurn`. */
  override _beforeChildWrite({ action, data, options }: Write): void {
    if (!this.combatant || "combatTurn" in options) return;
    const source = this.toObject();
    if (action !== "delete") applyChanges("Combat", source, { combatants: data });
    else
      source.combatants = (source.combatants as Source[]).filter(({ _id }) => !data.some((gone) => gone._id === _id));
    const { turn, count } = this.#turnIn(source);
    options.combatTurn = turn >= 0 ? turn : Math.max(0, Math.min(this.turn ?? 0, count - 1));
  }

  /** Where the current combatant would stand in that state of the combat. */
  #turnIn(source: Data): { turn: number; count: number } {
    const { turns } = new (this.constructor as typeof Combat)(source);
    return { turn: turns.findIndex(({ id }) => id === this.combatant?.id), count: turns.length };
  }

  override _afterChildWrite(write: Write): void {
    if ("combatTurn" in write.options) this._source.turn = write.options.combatTurn;
    super._afterChildWrite(write);
    announceTurn(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    announceTurn(this);
  }
}

const unrolled = (combat: Combat) =>
  combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);

function announceTurn(combat: Combat): void {
  const { previous, current } = combat;
  const moved = previous.round !== current.round || previous.combatantId !== current.combatantId;
  if (combat.started && moved) Hooks.callAll("combatTurnChange", combat, previous, current);
}
