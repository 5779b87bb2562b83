/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { type Data, expandObject, getProperty } from "../../common/objects.ts";
import type { Item } from "../documents/item.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { CONFIG, game } from "../state.ts";
import { type AppOptions, ApplicationV2, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";

/** The picked path reaches the document only when the form is submitted, with every other field. */
function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<unknown> {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const callback = (path: string) => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.element.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const current = getProperty(this.document._source, target.dataset.edit ?? "");
  return new CONFIG.ux.FilePicker({ type: "image", current, callback }).browse();
}

export class DocumentSheetV2<T extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: {
      async handler(this: DocumentSheetV2, _event: Event, _form: HTMLElement, data: FormDataExtended) {
        if (this.isEditable) await this.document.update(expandObject(data.object));
      },
    },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const { uuid } = options.document as T;
    return {
      ...super._initializeApplicationOptions(options),
      uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}`,
    };
  }

  get document(): T {
    return this.options.document as T;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName as "Actor"].typeLabels[type];
    return `${label && game.i18n.has(label) ? game.i18n.localize(label) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const isLocked = game.packs.get(this.document.pack ?? "")?.locked;
    return !isLocked && this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ((options.renderData as Data | undefined)?.name) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = (this.window.content ?? this.element).querySelectorAll(
      "input, select, textarea, button, fieldset, prose-mirror",
    );
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.actor;
  }
}
