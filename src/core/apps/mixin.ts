import { type Drafts, fieldsIn, type FormField, showDrafts } from "../forms/drafts.ts";
import { FieldSaver } from "../forms/field-saver.ts";
import { gestureIn } from "../forms/gestures.ts";
import { draftsFor } from "../forms/kept-drafts.ts";
import { watchTyping } from "../forms/typing.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { tableChanged, watch } from "../foundry/watch.ts";

import api = foundry.applications.api;

export type RenderContext = Record<string, unknown>;
export type RenderOptions = { isFirstRender?: boolean; parts?: string[] };
export type Parts = Record<string, api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** Foundry draws a sheet again by itself when these change. */
const FOUNDRY_CONTEXT = ["document", "source", "fields", "systemFields", "user"];

function fingerprintOf(context: RenderContext): string {
  return JSON.stringify(Object.entries(context).filter(([key]) => !FOUNDRY_CONTEXT.includes(key)));
}

function mixIn(base: typeof api.ApplicationV2<RenderContext>) {
  abstract class SogliaApplication extends api.HandlebarsApplicationMixin(base) {
    static override DEFAULT_OPTIONS: object = { classes: ["soglia-app"], window: { contentClasses: ["soglia"] } };

    readonly drafts: Drafts = "document" in this.options ? draftsFor(this.id) : {};
    readonly #saver = new FieldSaver(
      this.drafts,
      (field, text) => this._saveField(field, text),
      () => this.#roots,
    );
    /** The fingerprint of each part, as it was last drawn. */
    #shown: Record<string, string> = {};
    #stopWatching?: () => void;

    /** The element around the parts, while the window is open. */
    get #roots(): HTMLElement[] {
      const element = this.element as HTMLElement | undefined;
      return element ? [element.querySelector<HTMLElement>(":scope > .window-content") ?? element] : [];
    }

    /** Whether a field is saved once it is finished. Any other stays a draft, for a button to use. */
    _savesField(_field: FormField): boolean {
      return false;
    }

    _saveField(_field: FormField, _text: string): unknown {
      return undefined;
    }

    /** Runs after each keystroke in a field. */
    _onTyping(): void {
      void this.refresh();
    }

    /** Text that changes whenever a part would look different. By default, every part rests on the whole context. */
    _fingerprints(context: RenderContext): Record<string, string> {
      const whole = fingerprintOf(context);
      return Object.fromEntries(Object.keys(this._configureRenderParts({})).map((id) => [id, whole]));
    }

    /** Draws again the parts whose context has changed. Much of ours rests on other documents, such as the deck. */
    async refresh(): Promise<void> {
      if (!this.#roots.length) return;
      const current = this._fingerprints(await this._prepareContext({ isFirstRender: false }));
      const ids = Object.keys(current);
      const changed = ids.filter((id) => current[id] !== this.#shown[id]);
      if (changed.length) await this.render(changed.length < ids.length ? { parts: changed } : {});
    }

    #commit(field: FormField): void {
      if (!this._savesField(field) || !this.#saver.isDue(field)) return;
      void notifyOnError(() => this.#saver.commit(field)).then(() => this.render());
      void this.refresh();
    }

    override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
      return super._prepareContext({ isFirstRender: false, ...options });
    }

    override async _preRender(context: RenderContext, options: RenderOptions): Promise<void> {
      const current = this._fingerprints(context);
      const skipped = Object.keys(current).filter((id) => !options.parts?.includes(id));
      this.#shown = { ...current, ...Object.fromEntries(skipped.map((id) => [id, this.#shown[id] ?? ""])) };
      await super._preRender(context, options);
      await gestureIn(this.#roots);
    }

    override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const part of Object.values(parts)) showDrafts(part, this.#saver.unsaved);
      super._replaceHTML(parts, content, options);
      // Foundry would leave in the page a part that the window no longer has.
      const wanted = this._configureRenderParts(options);
      for (const part of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]"))
        if (!((part.dataset.applicationPart ?? "") in wanted)) part.remove();
    }

    override _configureRenderParts(options: RenderOptions): Parts {
      return super._configureRenderParts({ isFirstRender: false, parts: [], ...options });
    }

    override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      const listener = {
        drafts: this.drafts,
        typed: () => this._onTyping(),
        finished: (field: FormField) => this.#commit(field),
      };
      for (const root of this.#roots) watchTyping(root, listener);
      this.#stopWatching = watch(() => void this.refresh());
      // Something may have changed while the window was on its way.
      tableChanged();
    }

    override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control of a sheet that the user cannot edit, and some of ours edit nothing.
      for (const control of this.element.querySelectorAll<HTMLButtonElement>("[data-always]")) control.disabled = false;
    }

    override async _preClose(options: object): Promise<void> {
      for (const field of this.#roots.flatMap(fieldsIn)) this.#commit(field);
      await super._preClose(options);
    }

    override _onClose(options: object): void {
      super._onClose(options);
      this.#stopWatching?.();
    }
  }
  return SogliaApplication;
}

type Mixed = InstanceType<ReturnType<typeof mixIn>>;
type MixedClass<Members> = (abstract new (options?: object) => Mixed & Members) & {
  DEFAULT_OPTIONS: object;
  PARTS: Parts;
  TABS: object;
};

/**
 * Adds to one of Foundry's application classes, beside Handlebars, what all our windows need: typed text outlives a
 * redraw, fields save singly, and the window follows the table. The types cannot follow a mixin over Foundry's sheets,
 * so `Members` names what else the base has.
 */
export function SogliaMixin<Members = unknown>(base: object): MixedClass<Members> {
  return mixIn(base as typeof api.ApplicationV2<RenderContext>) as object as MixedClass<Members>;
}

/** The options of a window that is only its content. */
export const FRAMELESS = { classes: ["soglia"], window: { frame: false, positioned: false } };
