import { actorParts, actorTabs, SogliaActorSheet } from "../../core/apps/actor-sheet.ts";
import type { Parts, RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { showOnStage } from "../../core/apps/stage.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { requiredKey } from "../../core/foundry/i18n.ts";
import { isOfKind, trustedCard } from "../../core/referee/cards/cards.ts";
import { doneOrWaiting } from "../../core/referee/commands.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { askForContrappasso } from "../chat/back-dialog.ts";
import { beginAct } from "../chat/real-dice.ts";
import { actCard } from "../commands/act-card.ts";
import { showSlip } from "../commands/slip-card.ts";
import { type Intention, intentionIn, intentsNamed, leadingIntent } from "../commands/words.ts";
import { rememberIntent } from "../data/recent-intents.ts";
import { villagerData } from "../data/villager.ts";
import { pairingOf, PAIRINGS } from "../rules/intents.ts";
import { askConflict, askRansom } from "./dialogs.ts";
import { saveStatus } from "./village-window.ts";
import { VillagerFields } from "./villager-fields.ts";
import { villagerView } from "./villager-view.ts";

const PHONE_WIDTH = 600;
const BAR_ROOM = 64;

export class VillagerSheet extends SogliaActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wulfach"],
    position: { width: 780, height: 620 },
    actions: clickHandlers<VillagerSheet>({
      intent(key) {
        return this.#actOn(key);
      },
      recent(key) {
        return this.#actOn(key);
      },
      pairing(pairing) {
        return this.#act({ pairing: requiredKey(pairing, PAIRINGS, "Score", "pairing"), intent: this.#query });
      },
      allIntents() {
        this.changeTab("act", "primary");
        this.element.querySelector<HTMLElement>("[name=intent]")?.focus();
      },
      searchIntent() {
        const query = this.#query.trim();
        if (!leadingIntent(query) && !intentsNamed(query).length) refuse("pickPairing");
        return query && this.#act(intentionIn(query));
      },
      ransom() {
        return askRansom(this.document.uuid);
      },
      conflict() {
        return askConflict(this.document.uuid);
      },
      showSlip: (slip) => showSlip({ slip }),
      write: askForContrappasso,
      stage: showOnStage,
    }),
  };

  static override PARTS = actorParts("wulfach/header", { play: "wulfach/villager", act: "wulfach/intents" });
  static override TABS = actorTabs("play", "act");

  readonly #fields = new VillagerFields(this.document);

  /** On a phone it takes the height that the bar leaves, since its slips lie one under another. */
  constructor(options: object) {
    const isPhone = window.innerWidth < PHONE_WIDTH;
    super({ ...(isPhone && { position: { top: BAR_ROOM, height: window.innerHeight - BAR_ROOM } }), ...options });
  }

  get #query(): string {
    return this.drafts.intent ?? "";
  }

  override _configureRenderParts(options: RenderOptions): Parts {
    const parts = super._configureRenderParts(options);
    if (!this.isEditable) delete parts.act;
    return parts;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    if (!this.isEditable) delete (context.tabs as { act?: object }).act;
    return {
      ...context,
      ...villagerView(villagerData(this.document) ?? refuse("wrongActor")),
      qualities: this.#fields.qualities.view(this.drafts),
    };
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._onTyping();
  }

  /** Searching hides buttons in place, which is quicker than a redraw. */
  override _onTyping(): void {
    const query = this.#query;
    const found = query && [leadingIntent(query), ...intentsNamed(query)].map((named) => named?.intent);
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-action=intent]"))
      button.hidden = found !== "" && !found.includes(button.dataset.arg);
  }

  override _saveField(field: FormField, text: string): unknown {
    if (field.name === "system.status") return saveStatus(this.document.uuid, text);
    return this.#fields.has(field) ? this.#fields.save(field, text) : super._saveField(field, text);
  }

  /** A slip arrives intact, with no tokens and a blank back. */
  override _droppedItemData(item: Item): Item.CreateData {
    const notes = "notes" in item.system ? item.system.notes : "";
    return { ...super._droppedItemData(item), system: { notes } };
  }

  /** What was typed after the intent's name goes with it. */
  #actOn(intent: string): Promise<void> {
    const typed = leadingIntent(this.#query);
    return this.#act(typed?.intent === intent ? typed : { pairing: pairingOf(intent) ?? refuse("actUsage"), intent });
  }

  async #act(intention: Intention): Promise<void> {
    await doneOrWaiting(() => beginAct(this.document, intention, { byHand: Boolean(this.drafts.byHand) }));
    Reflect.deleteProperty(this.drafts, "intent");
    if (!this.rendered) return;
    this.changeTab("play", "primary");
    await this.render();
  }
}

/** However an act is started, its intent comes first on the sheet next time. */
export function watchOwnActs(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = trustedCard(message);
    if (card?.requester === game.user.id && isOfKind(card, actCard)) void rememberIntent(card.state.intent);
  });
}
