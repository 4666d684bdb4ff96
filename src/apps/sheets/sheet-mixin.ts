import { pick } from "es-toolkit";
import { EFFECT_ACTIONS, effectRows } from "./effects";
import type { Subject } from "./entries";
import { arrange, partsFrom, type Part } from "./parts";
import { saveField } from "./save-field";

import api = foundry.applications.api;

export type Context = Record<string, unknown>;

/** What a sheet made with the mixin may override. */
declare class SheetMembers {
  /** What the sheet's own templates read. */
  protected describe(): Context;
  /** Stores the entry of one named input. */
  protected store(input: HTMLInputElement): Promise<void>;
}

type BaseClass = api.HandlebarsApplicationMixin.BaseClass;
type Handlebars<Base extends BaseClass> = api.HandlebarsApplicationMixin.Mix<Base>;
type Mixed<Base extends BaseClass> = Omit<Handlebars<Base>, "prototype"> &
  (new (...args: ConstructorParameters<Base>) => InstanceType<Handlebars<Base>> & SheetMembers);

function proseOf(document: Subject): string {
  return document instanceof Actor ? "system.notes" : "system.description";
}

/** Everything that Affray's actor and item sheets have in common. */
export function AffraySheetMixin<Base extends BaseClass>(base: Base): Mixed<Base> {
  class AffraySheet extends api.HandlebarsApplicationMixin(base as unknown as typeof api.DocumentSheetV2<Subject>) {
    static override DEFAULT_OPTIONS = {
      classes: ["affray", "affray-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: EFFECT_ACTIONS,
    };

    protected describe(): Context {
      return {};
    }

    protected store(input: HTMLInputElement): Promise<void> {
      return saveField(this.document, input);
    }

    get #typing(): HTMLInputElement | null {
      return this.rendered ? this.element.querySelector("input[type=text]:focus") : null;
    }

    /** A render would wipe what is half typed, so it waits until the input is left. */
    protected override _canRender(options: object): false | undefined {
      const input = this.#typing;
      if (!input || input.value === input.defaultValue) return super._canRender(options) === false ? false : undefined;
      input.onblur = (): void => {
        if (input.value === input.defaultValue) void this.render();
      };
      return false;
    }

    protected override _configureRenderParts(
      options: api.HandlebarsApplicationMixin.RenderOptions,
    ): Record<string, Part> {
      return this.document.limited ? partsFrom("shared/limited") : super._configureRenderParts(options);
    }

    protected override async _prepareContext(options: {
      isFirstRender: boolean;
    }): Promise<api.DocumentSheetV2.RenderContext<Subject>> {
      const context = await super._prepareContext(options);
      const { document } = this;
      if (document.limited) return context;
      const name = proseOf(document);
      const value = String(foundry.utils.getProperty(document._source, name));
      const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
        secrets: document.isOwner,
        relativeTo: document,
      });
      return Object.assign(
        context,
        { prose: { name, value, enriched }, effects: effectRows(document) },
        this.describe(),
      );
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      const order = Object.keys(this._configureRenderParts(options as never));
      // Some are missing if the rules changed while the sheet was opening, too soon for it to be told.
      if (arrange(this.element, order) < order.length) void this.render();
      // Foundry puts the focus back but not the selection, so tabbing through the scores would add to each.
      this.#typing?.select();
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      // Foundry's picker must be opened from the image itself, which takes no key presses of its own.
      this.element.addEventListener("keydown", ({ key, target }) => {
        const focused = target as HTMLElement;
        if (["Enter", " "].includes(key) && focused.matches("img[data-edit]")) focused.click();
      });
    }

    /** Someone who may only look can still turn the pages. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll("[data-looking]")) button.removeAttribute("disabled");
    }

    protected override _onChangeForm(config: api.ApplicationV2.FormConfiguration, event: Event): void {
      const input = event.target as HTMLInputElement;
      if (!input.hasAttribute("name")) return super._onChangeForm(config, event);
      if (!this.isEditable) return;
      if (input.type === "text") input.defaultValue = input.value;
      // A refused or unchanged entry causes no update, and the stored value has to come back all the same.
      void this.store(input).finally(() => this.render());
    }

    /** Fields are stored one at a time. Only the picture, which Foundry's picker submits, goes with the form. */
    protected override _processFormData(
      _event: SubmitEvent | null,
      _form: HTMLFormElement,
      formData: foundry.applications.ux.FormDataExtended,
    ): object {
      return pick(formData.object, ["img"]);
    }
  }
  return AffraySheet as unknown as Mixed<Base>;
}
