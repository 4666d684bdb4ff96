import { cloneDeep } from "es-toolkit";
import { make, parseElements } from "../dom";
import { loadTemplates, renderTemplate } from "../templates/loader";
import type { ApplicationV2 } from "./application";
import type { Context, FormOptions, GivenOptions, RenderOptions } from "./options";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string | undefined;
  scrollPositions?: [selector: string, top: number, left: number][];
}

interface HandlebarsApplication {
  readonly parts: Record<string, HTMLElement>;
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context>;
  _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  PARTS: Record<string, Part>;
  new (options?: GivenOptions): InstanceType<Base> & HandlebarsApplication;
};

function within(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" || part.matches(selector) ? part : part.querySelector(selector);
}

/** Focus survives a render only on an element that has an id or a name. */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return focused && name ? `${focused.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

function parsePart(partId: string, part: Part, html: string): HTMLElement {
  const elements = parseElements(html);
  if (part.root) return make("div", {}, ...elements);
  const [element, another] = elements;
  if (!element || another) {
    throw new Error(`The part "${partId}" must render one HTML element, not ${String(elements.length)}.`);
  }
  element.dataset.applicationPart = partId;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Mixed<Base> {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};

    #declared: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return cloneDeep((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#declared = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#declared);
    }

    #part(partId: string): Part {
      const part = this.#declared[partId];
      if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
      return part;
    }

    /** Partials load here, so an override that skips `super` loses them. */
    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#part(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same context object, so what one part adds the next one sees. */
    _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#part(partId);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = parsePart(partId, part, html);
        if (part.id) rendered[partId].id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#part(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = (this.#parts[partId] = root ? content : fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
      }
    }

    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#part(partId).scrollable ?? []).map((selector) => {
        const scroller = within(prior, selector);
        return [selector, scroller?.scrollTop ?? 0, scroller?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => {
          this._onChangeForm(config, event);
        });
      }
    }

    override _onClose(options: Context): void {
      super._onClose(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as unknown as Mixed<Base>;
}
