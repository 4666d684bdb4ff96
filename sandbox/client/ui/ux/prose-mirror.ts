import { iconButton, make } from "../dom";

/** Stands in for the rich text editor with a plain box of HTML, which counts only once it is saved. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  value = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  connectedCallback(): void {
    if (this.classList.contains("prosemirror")) return;
    this.classList.add("editor", "prosemirror");
    this.value = this.getAttribute("value") ?? "";
    const enriched = make("div", { class: "editor-content" }, ...this.childNodes);
    if (this.hasAttribute("toggled")) this.#show(enriched);
    else this.#edit(enriched);
  }

  #show(enriched: HTMLElement): void {
    const edit = iconButton("toggle fa-pen-to-square", "Edit text");
    edit.addEventListener("click", () => {
      this.#edit(enriched).focus();
    });
    this.replaceChildren(enriched, edit);
  }

  #edit(enriched: HTMLElement): HTMLElement {
    const box = make("textarea", { class: "editor-content", "aria-label": "Text, as HTML" }, this.value);
    const save = iconButton("save fa-floppy-disk", "Save text");
    box.addEventListener("change", (event) => {
      event.stopPropagation();
    });
    save.addEventListener("click", () => {
      this.value = box.value;
      if (this.hasAttribute("toggled")) this.#show(enriched);
      this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    });
    this.replaceChildren(box, save);
    return box;
  }
}
