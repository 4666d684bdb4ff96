import { closest, icon, make } from "../dom";
import { openSheet } from "../sheets/open-sheet";
import { fromUuidSync, sourceOf, type Source } from "../world";
import { setDragData } from "./drag-drop";

const LINK = /(@UUID\[[^\]]+\](?:\{[^}]+\})?)/;

function contentLink(markup: string): HTMLElement {
  const [, uuid = "", label] = /\[(.+?)\](?:\{(.+)\})?/.exec(markup) ?? [];
  const linked = fromUuidSync(uuid);
  if (!linked) return make("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": uuid, "data-type": linked.documentName };
  const attributes = { class: "content-link", role: "link", tabindex: 0, draggable: "true", ...data };
  return make("a", attributes, icon("fa-solid fa-link"), label ?? String(linked._source.name));
}

function linkText(node: Node): void {
  for (const child of [...node.childNodes]) {
    if (!(child instanceof Text)) linkText(child);
    else child.replaceWith(...child.data.split(LINK).map((piece, index) => (index % 2 ? contentLink(piece) : piece)));
  }
}

export const TextEditor = {
  implementation: {
    /** Enriching does not sanitise. */
    async enrichHTML(content: string | null | undefined, { secrets = false } = {}): Promise<string> {
      const holder = make("div");
      holder.innerHTML = content ?? "";
      if (!secrets) for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
      linkText(holder);
      return holder.innerHTML;
    },

    /** Anything may be dropped on a page; what is not JSON counts as no data. */
    getDragEventData(event: DragEvent): Source {
      try {
        return sourceOf(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
      } catch {
        return {};
      }
    },
  },
};

export function startContentLinks(): void {
  const linkOf = (event: Event): DOMStringMap | undefined => closest(event, "a[data-link]")?.dataset;
  const follow = (event: Event): void => {
    openSheet(fromUuidSync(linkOf(event)?.uuid));
  };
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter") follow(event);
  });
  document.addEventListener("dragstart", (event) => {
    const link = linkOf(event);
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}
