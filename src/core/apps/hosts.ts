// The Foundry applications that our screens are shown in.

import { templatePath } from "../foundry/templates.ts";
import { type Host, MAIN_PART, type Screen } from "./screen.ts";

import api = foundry.applications.api;
import sheets = foundry.applications.sheets;

export type RenderOptions = { isFirstRender?: boolean; parts?: string[] };

export interface SheetHost<Document> extends Host {
  readonly document: Document;
  readonly isEditable: boolean;
}

type Hosting<H> = (abstract new (options?: object) => api.ApplicationV2 & H & { load(): Screen | Promise<Screen> }) & {
  DEFAULT_OPTIONS: object;
};

/**
 * Makes any of Foundry's application classes show a screen. The types cannot follow a mixin over these classes, so it
 * is written against the plain one, and `H` says what else the base has.
 */
function hosting<H>(base: object, parts: object, defaults: object): Hosting<H> {
  abstract class SogliaApplication extends api.HandlebarsApplicationMixin(base as typeof api.ApplicationV2) {
    static override DEFAULT_OPTIONS: object = { classes: ["soglia-app"], ...defaults };
    static override PARTS = { main: MAIN_PART, ...parts };
    screen?: Screen;

    abstract load(): Screen | Promise<Screen>;

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.screen?.chooseParts?.(options);
    }

    protected override async _prepareContext(): Promise<object> {
      return (this.screen ??= await this.load()).context();
    }

    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.screen?.drawn();
    }

    protected override async _preClose(options: object): Promise<void> {
      this.screen?.closing?.();
      await super._preClose(options);
    }
  }
  return SogliaApplication as object as Hosting<H>;
}

const NOTES = { notes: { template: templatePath("core/notes") } };
const SHEET = {
  window: { resizable: true },
  // Foundry would submit the whole form, and with it values that someone else has changed since.
  form: { submitOnChange: false, handler: (): Promise<void> => Promise.resolve() },
};

export const ItemHost = hosting<SheetHost<Item>>(sheets.ItemSheetV2, NOTES, SHEET);
export const CardsHost = hosting<SheetHost<Cards>>(api.DocumentSheetV2, {}, SHEET);

interface TakesItems extends SheetHost<Actor> {
  screen?: { receive(item: Item): Promise<unknown> };
  _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

export abstract class ActorHost extends hosting<TakesItems>(sheets.ActorSheetV2, NOTES, SHEET) {
  override async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.isEditable) return null;
    const sorting = item.parent?.uuid === this.document.uuid;
    return sorting ? super._onDropItem(event, item) : this.screen?.receive(item);
  }
}

/** A window that is not the sheet of a document. */
export class Window extends hosting<Host>(api.ApplicationV2, {}, {}) {
  constructor(
    options: object,
    private readonly screenFor: (host: Host) => Screen | Promise<Screen>,
  ) {
    super(options);
  }

  override load(): Screen | Promise<Screen> {
    return this.screenFor(this);
  }
}

export const FRAMELESS = { frame: false, positioned: false };

export function registerSheet(kind: typeof Actor | typeof Item, type: string, sheet: object): void {
  const options = { types: [type], makeDefault: true, label: `TYPES.${kind.documentName}.${type}` };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    kind,
    "soglia",
    sheet as api.DocumentSheetV2.AnyConstructor,
    options,
  );
}
