import type { Source } from "../../common/kinds.ts";
import { type Data, overwrite } from "../../common/objects.ts";
import { syntheticSource } from "../../common/token-delta.ts";
import { ObjectField } from "../data/fields.ts";
import { game, session } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combat.ts";
import { flag, IdField, number, type Schema, tokenSchema } from "./schema.ts";
import { setTarget, Target } from "./targets.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

export class TokenDocument extends ClientDocument {
  declare actorId: string;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare texture: { src: string | null };
  declare sight: { enabled: boolean };
  declare _synthetic?: Actor;

  static override documentName = "Token";

  static override defineSchema(): Schema {
    const placed = {
      actorId: new IdField(),
      delta: new ObjectField({ nullable: true }),
      x: number(0),
      y: number(0),
      hidden: flag(),
    };
    return { ...super.defineSchema(), ...tokenSchema(), ...placed };
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink || !session.documentsReady) return base ?? null;
    const source = () => syntheticSource(base._source as Source, this._source);
    return (this._synthetic ??= new (getDocumentClass("Actor"))(source(), { parent: this }) as Actor);
  }

  /** Only something to target, and only for a user who has turned `core.noCanvas` off and views its scene. */
  get object(): Target | null {
    const isOnCanvas = !game.settings.get("core", "noCanvas") && this.parent === game.scenes.viewed;
    return isOnCanvas ? new Target(this) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  hasStatusEffect(statusId: string): boolean {
    return !!this.actor?.statuses.has(statusId);
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  _refreshActor(): void {
    const [actor, base] = [this._synthetic, this.baseActor];
    if (!actor || !base) return;
    overwrite(actor._source, actor._initializeSource(syntheticSource(base._source as Source, this._source), {}));
    actor.reset();
    actor.render();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("actorId" in changes) delete this._synthetic;
    if ("delta" in changes) this._refreshActor();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this._synthetic?.apps ?? {})) void app.close();
    setTarget(this, false);
    super._onDelete(options, userId);
  }
}
