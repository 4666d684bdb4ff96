import { icon, make } from "../dom";
import { FormDataExtended } from "../ux/form-data-extended";
import { cleanHTML, localize } from "../world";
import { ApplicationV2 } from "./application";
import type { GivenOptions, Options } from "./options";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  buttons?: Button[];
  content?: string | HTMLDivElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

type WaitOptions = GivenOptions &
  DialogOptions & {
    rejectClose?: boolean;
    render?: (event: Event, dialog: DialogV2) => void;
    close?: (event: Event, dialog: DialogV2) => unknown;
  };

type WithButtons<Name extends string> = WaitOptions & { [Key in Name]?: Partial<Button> };

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose, render, close, ...options }: WaitOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        submit: async (result: unknown): Promise<void> => {
          await options.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: WithButtons<"yes" | "no"> = {}): Promise<unknown> {
    return this.wait(
      withButtons(options, [
        { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes },
        { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: (): boolean => false, ...no },
      ]),
    );
  }

  static prompt({ ok, ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    return this.wait(
      withButtons(options, [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }]),
    );
  }

  static input({ ok, ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  declare readonly options: Readonly<Options & DialogOptions & { buttons: Button[] }>;

  override _initializeApplicationOptions(given: GivenOptions): Options {
    const options: Options & DialogOptions = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    if (options.content instanceof HTMLElement && options.content.attributes.length > 0) {
      throw new Error("A dialog's content element must be a <div> without attributes.");
    }
    return options;
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons } = this.options;
    const body = make("div", { class: "dialog-content standard-form" });
    // Only markup is carried over, so listeners on a content element are lost.
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = make(
      "footer",
      { class: "form-footer" },
      ...buttons.map((one) => drawButton(one, one === preferred)),
    );
    const form = make("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    return Promise.resolve();
  }

  /** A click submits before the browser checks the form, so `required`, `min` and `max` stop nothing. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!(target instanceof HTMLButtonElement) || !target.closest(".form-footer")) return;
    event.preventDefault();
    void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}

function drawButton(button: Button, preferred: boolean): HTMLButtonElement {
  const { type = "submit", action, disabled } = button;
  return make(
    "button",
    { type, "data-action": action, class: button.class, autofocus: preferred, disabled },
    button.icon && icon(button.icon),
    make("span", {}, localize(button.label)),
  );
}

function withButtons(options: WaitOptions, buttons: Button[]): WaitOptions {
  return {
    ...options,
    position: { width: 400, ...options.position },
    buttons: [...buttons, ...(options.buttons ?? [])],
  };
}
