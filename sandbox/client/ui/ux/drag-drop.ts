type DragEventName = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<DragEventName, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    this.#options = options;
  }

  /** Handlers are assigned, not added: binding again is harmless, and a second DragDrop displaces the first. */
  bind(root: HTMLElement): this {
    const { dragSelector = null, dropSelector = null, permissions = {} } = this.#options;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      this.#assign(element, ["dragstart", "dragend"], mayDrag);
    }
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) this.#assign(zone, ["dragover", "dragenter", "dragleave", "drop"], mayDrop);
    return this;
  }

  #assign(element: HTMLElement, names: DragEventName[], allowed: boolean): void {
    for (const name of names) {
      const handler = (event: DragEvent): void => {
        if (name === "dragover" || name === "drop") event.preventDefault();
        this.#options.callbacks?.[name]?.(event);
        if (name === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
      };
      element[`on${name}`] = allowed ? handler : null;
    }
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
