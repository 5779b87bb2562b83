/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { type Data, deepClone, isPlain } from "../../common/objects.ts";
import { h } from "../chrome/dom.ts";
import { Hooks } from "../hooks.ts";
import { Semaphore } from "../semaphore.ts";
import { game, ui } from "../state.ts";
import { FormDataExtended } from "./form-data.ts";
import type { HeaderControl } from "./header-controls.ts";
import { describeTabs, showTab, type TabsConfig } from "./tabs.ts";
import { buildWindow, place, type WindowParts } from "./window-frame.ts";

export type Position = { left?: number; top?: number; width?: number | "auto"; height?: number | "auto" };
export type RenderOptions = Data & {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  tab?: string | Record<string, string>;
  window?: { title?: string };
};
type Action = (this: ApplicationV2, event: Event, target: HTMLElement) => unknown;
type FormOptions = {
  handler?: (event: Event, form: HTMLElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
};

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    resizable: boolean;
    contentTag: "section";
    contentClasses: string[];
    controls?: HeaderControl[];
  };
  actions: Record<string, Action | { handler: Action }>;
  form: FormOptions;
  position: Position;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let [lastId, topZ] = [0, 100];

/** Unlike everywhere else in Foundry, arrays are joined. */
function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const present = target[key];
    if (Array.isArray(present) && Array.isArray(value)) present.push(...value);
    else target[key] = isPlain(present) && isPlain(value) ? mergeOptions(present, value) : deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #id: string;
  readonly #queue = new Semaphore(1);
  #element: HTMLElement | undefined;
  #window: WindowParts = {};
  #state = STATES.NONE;

  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", resizable: false, contentTag: "section", contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    const merged = [...layers, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    return { ...merged, classes: [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])] };
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Undefined until the first render, and again after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLElement | null {
    return this.#element?.tagName === "FORM" ? this.#element : null;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  async render(options: RenderOptions | boolean = {}, rest: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() => this.#render(typeof options === "boolean" ? { ...rest, force: options } : options));
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirstRender = (options.isFirstRender = this.#state <= STATES.NONE);
    if (isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn((error as Error).message, { _text: true });
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    // `rendered` is false for a moment during every render, not only the first.
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#state = before;
      throw error;
    }
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    // The title is set when the window opens, and afterwards only when a render asks for it.
    if (this.#window.title && options.window?.title !== undefined)
      this.#window.title.textContent = options.window.title;
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(event + name, this, ...args);
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (typeof options.tab === "string") this.tabGroups[this.#onlyTabGroup() ?? ""] = options.tab;
    else Object.assign(this.tabGroups, options.tab);
    if (!options.isFirstRender) return;
    options.window = { title: this.title, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const group = this.#onlyTabGroup();
    return group ? { tabs: this._prepareTabs(group) } : {};
  }

  #onlyTabGroup(): string | undefined {
    const groups = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return groups.length === 1 ? groups[0] : undefined;
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force }: Data = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#window.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _onClickTab(event: Event): void {
    const link = (event.target as Element).closest<HTMLElement>("[data-tab]");
    if (!link || link.classList.contains("active")) return;
    this.changeTab(link.dataset.tab ?? "", link.dataset.group ?? "", { event, navElement: link.closest(".tabs") });
  }

  _getHeaderControls(): HeaderControl[] {
    return [...(this.options.window.controls ?? [])];
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildWindow(this, frame);
    return frame;
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`The ${this.constructor.name} class is not renderable: it lacks _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`The ${this.constructor.name} class is not renderable: it lacks _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const namesake = document.getElementById(element.id);
    if (namesake) namesake.replaceWith(element);
    else document.body.append(element);
    element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  _attachFrameListeners(): void {
    const { element, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => {
      const target = (event.target as Element).closest<HTMLElement>("[data-action]");
      if (!target) return;
      const action = options.actions[target.dataset.action ?? ""];
      if (target.dataset.action === "close") void this.close();
      else if (target.dataset.action === "tab") this._onClickTab(event);
      else if (action) ("handler" in action ? action.handler : action).call(this, event, target);
      else this._onClickAction(event, target);
    });
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.element, new FormDataExtended(this.element));
      if (closeOnSubmit) await this.close();
    } catch (error) {
      ui.notifications.error((error as Error).message, { _text: true });
    }
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.options.window.positioned) place(this.element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame && this.options.window.positioned) this.element.style.zIndex = String(++topZ);
  }

  async close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      instances.delete(this.id);
      [this.#element, this.#window, this.#state] = [undefined, {}, STATES.CLOSED];
      this._tearDown(options);
      this._onClose(options);
      this.#callHooks("close");
      return this;
    });
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: Event, _target: HTMLElement): void {}
}
