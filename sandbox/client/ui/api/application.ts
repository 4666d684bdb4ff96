import { Mutex, uniq } from "es-toolkit";
import { closest, icon } from "../dom";
import { ContextMenu, entryFor, showMenu, type MenuEntry } from "../ux/context-menu";
import { FormDataExtended } from "../ux/form-data-extended";
import { notifyFailure } from "../ux/notifications";
import { Hooks, localize } from "../world";
import { buildFrame, makeMovable, place, type Frame } from "./frame";
import {
  inheritOptions,
  type Context,
  type FormOptions,
  type GivenOptions,
  type HeaderControl,
  type Options,
  type Position,
  type RenderOptions,
} from "./options";
import { describeTabs, showTab, type PreparedTabs, type TabGroup } from "./tabs";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let applicationsMade = 0;
let frontmost = 100;

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION: unknown = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: GivenOptions = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  readonly options: Readonly<Options>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Mutex();
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;

  constructor(options: GivenOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Foundry types this as always present, yet it is missing while the application is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(given: GivenOptions): Options {
    const defaults = [...(this.constructor as typeof ApplicationV2).inheritanceChain()]
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS);
    const options = [...defaults.reverse(), given].reduce(inheritOptions, {}) as Options;
    options.uniqueId = String(++applicationsMade);
    options.classes = uniq([...(options.window.frame ? ["application"] : []), ...options.classes]);
    return options;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Context = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#frame = undefined;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close{}");
    });
  }

  async #inTurn(job: () => Promise<void>): Promise<this> {
    await this.#queue.acquire();
    try {
      await job();
      return this;
    } finally {
      this.#queue.release();
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render{}", this.element, context, options);
    this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
    await this._postRender(context, options);
  }

  async #draw(context: Context, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      this.#element ??= await this._renderFrame(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.#element, options);
    } catch (error) {
      if (options.isFirstRender) this.#element = this.#frame = undefined;
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) {
      this._attachFrameListeners();
      this._insertElement(this.#element);
      instances.set(this.id, this);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  #callHooks(pattern: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      Hooks.callAll(pattern.replace("{}", name), this, ...args);
    }
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  /** The title is read once: later renders change it only when asked to. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender)
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    const [firstGroup = ""] = this.#tabGroupNames;
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, another] = this.#tabGroupNames;
    return Promise.resolve(group && !another ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.hasFrame) this.#frame = buildFrame(element, this.options.window);
    return Promise.resolve(element);
  }

  _updateFrame({ window: wanted = {} }: RenderOptions): void {
    if (!this.#frame) return;
    if (wanted.title !== undefined) this.#frame.title.textContent = this.element.ariaLabel = wanted.title;
    if (wanted.icon !== undefined) this.#frame.icon.className = `window-icon ${wanted.icon || "hidden"}`;
    this.#frame.controls.hidden = this.#headerControls.length === 0;
  }

  _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it has no _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot render: it has no _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}

  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}

  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}

  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}

  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}

  async _preClose(_options: Context): Promise<void> {}

  _onClose(_options: Context): void {}

  /** Hears the actions that have no handler. */
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    return Object.assign(this.position, place(this.element, { ...this.position, ...position }));
  }

  bringToFront(): void {
    if (this.position.zIndex !== frontmost) this.position.zIndex = ++frontmost;
    this.element.style.zIndex = String(frontmost);
  }

  get #tabGroupNames(): string[] {
    return Object.keys((this.constructor as typeof ApplicationV2).TABS);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): PreparedTabs {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  get #headerControls(): HeaderControl[] {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls{}", controls);
    return controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _createContextMenu(
    listEntries: () => MenuEntry[],
    selector: string,
    { container = this.element, hookName = "get{}ContextOptions", parentClassHooks = true } = {},
  ): ContextMenu {
    const entries = listEntries.call(this);
    if (parentClassHooks) this.#callHooks(hookName, entries);
    else Hooks.callAll(hookName, this, entries);
    return new ContextMenu(container, selector, entries, { jQuery: false });
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    for (const type of ["click", "auxclick"] as const) {
      element.addEventListener(type, (event) => {
        const target = closest(event, "[data-action]");
        if (target) this.#act(target.dataset.action ?? "", event, target);
      });
    }
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
    if (!this.#frame) return;
    makeMovable(element, this.#frame, (position) => this.setPosition(position));
    element.addEventListener("pointerdown", this.bringToFront.bind(this), { capture: true });
    this.#frame.title.addEventListener("dblclick", () => {
      if (this.options.window.minimizable) element.classList.toggle("minimized");
    });
  }

  #act(name: string, event: MouseEvent, target: HTMLElement): void {
    const action = this.options.actions[name];
    if (name === "close") void this.close();
    else if (name === "tab") this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    else if (name === "toggleControls") this.#showHeaderControls(event, target);
    else if (!action) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
      if (buttons.includes(event.button)) handler.call(this as never, event, target);
    }
  }

  #showHeaderControls(event: MouseEvent, button: HTMLElement): void {
    const entries = this.#headerControls.map((control) =>
      entryFor(control.label, icon(control.icon).outerHTML, () => {
        if (control.onClick) control.onClick(event);
        else this.#act(control.action, event, button);
      }),
    );
    showMenu(entries, button);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this as never, event, form, new FormDataExtended(form));
    } catch (error) {
      notifyFailure(error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Context = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    await handler.call(this as never, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}
