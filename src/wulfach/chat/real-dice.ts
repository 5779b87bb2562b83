import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { inWindowInUse } from "../../core/foundry/generation.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { doneOrWaiting } from "../../core/referee/commands.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { openActOf } from "../commands/act-card.ts";
import { type ActOptions, pairingIn, startActFor } from "../commands/acts.ts";
import { ownedVillager } from "../data/villager.ts";
import { pools } from "../rules/intents.ts";
import { requireFaces, type Throw, typedFaces } from "../rules/real-dice.ts";

const FIELDS = ["d20", "d6"] as const;
type Field = (typeof FIELDS)[number];

/** The faces of an act's real dice, entered on the player's own screen before anything is asked of the referee. */
class RealDiceDialog extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wulfach"],
    window: { title: "SOGLIA.RealDice.title" },
    position: { width: 380 },
    actions: clickHandlers<RealDiceDialog>({
      d20(face) {
        return this.#enter("d20", [...this.#typed("d20"), face]);
      },
      d6(face) {
        return this.#enter("d6", [...this.#typed("d6"), face]);
      },
      erase(field) {
        return this.#enter(field as Field, this.#typed(field as Field).slice(0, -1));
      },
      async answer() {
        const [d20 = [], d6 = []] = FIELDS.map((field) => this.#faces(field));
        await doneOrWaiting(() => startActFor(this.actor, { ...this.act, dice: { d20, d6 } }));
        await this.close({ animate: false });
      },
    }),
  };
  static override PARTS = { form: { template: templatePath("wulfach/real-dice") } };

  constructor(
    private readonly actor: Actor,
    private readonly act: ActOptions,
  ) {
    super();
  }

  #throw(field: Field): Throw {
    const { d20s, d6s } = pools(ownedVillager(this.actor.uuid, game.user), pairingIn(this.act));
    return field === "d20" ? { sides: 20, wanted: d20s } : { sides: 6, wanted: d6s };
  }

  #typed(field: Field): string[] {
    return typedFaces(this.drafts[field] ?? "", this.#throw(field).sides);
  }

  #faces(field: Field): number[] {
    const faces = this.#typed(field).map((word) => requiredWhole(word));
    requireFaces(faces, this.#throw(field));
    return faces;
  }

  #enter(field: Field, faces: string[]): Promise<unknown> {
    this.drafts[field] = faces.join(" ");
    return this.render();
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const throws = FIELDS.map((field) => {
      const { sides, wanted } = this.#throw(field);
      const count = this.#typed(field).length;
      return { field, wanted, count, full: count >= wanted, faces: Array.from({ length: sides }, (_, i) => i + 1) };
    });
    return { ...(await super._prepareContext(options)), throws };
  }

  override async refresh(): Promise<void> {
    await (actorAt(this.actor.uuid)?.isOwner ? super.refresh() : this.close());
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // A phone's keyboard would cover the faces.
    if (!navigator.maxTouchPoints) this.element.querySelector("input")?.focus();
  }
}

/** Starts an act, with Soglia's dice or, after asking for their faces, with real ones. */
export async function beginAct(actor: Actor, act: ActOptions, { byHand = false } = {}): Promise<unknown> {
  if (!byHand) return startActFor(actor, act);
  requireByHand(game.user);
  if (openActOf(actor.uuid)) refuse("actOpen", { name: actor.name });
  return new RealDiceDialog(actor, act).render({ force: true, ...inWindowInUse() });
}
