/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import type { Data } from "../../common/objects.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

type Part = { template: string; id?: string; classes?: string[]; templates?: string[]; scrollable?: string[] };
type PartState = { focus?: string; scrollPositions?: [selector: string, top: number, left: number][] };

const within = (part: HTMLElement, selector: string) => (selector ? part.querySelector<HTMLElement>(selector) : part);

function rootOf(html: string, partId: string): HTMLElement {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  if (holder.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  return holder.firstElementChild as HTMLElement;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #asked({ parts = [] }: RenderOptions): [string, Part][] {
      return parts.map((id) => {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        return [id, part];
      });
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(this.#asked(options).flatMap(([, { template, templates = [] }]) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const [partId, part] of this.#asked(options)) {
        const root = rootOf(
          await renderTemplate(part.template, await this._preparePartContext(partId, context, options)),
          partId,
        );
        root.dataset.applicationPart = partId;
        if (part.id) root.id = `${this.id}-${part.id}`;
        if (part.classes) root.classList.add(...part.classes);
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = {};
        if (prior) {
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Foundry keeps the focus, given an id or a name, and the listed scroll positions. Typed text and the caret are lost. */
    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `[id="${focused.id}"]`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(element, state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(within(element, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
