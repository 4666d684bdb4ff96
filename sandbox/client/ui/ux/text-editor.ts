import { closest, icon, make } from "../dom";
import { fromUuid, sourceOf, type Document, type Source } from "../world";
import { setDragData } from "./drag-drop";

const LINK = /(@UUID\[[^\]]+\](?:\{[^}]+\})?)/;

/** A link may end in `#heading`, and may name a sibling of `relativeTo` as `.id`. */
async function contentLink(markup: string, relativeTo?: Document): Promise<HTMLElement> {
  const [, target = "", hash, label] = /\[(.+?)(?:#(.+?))?\](?:\{(.+)\})?/.exec(markup) ?? [];
  const uuid = relativeTo && /^\.\w+$/.test(target) ? relativeTo.uuid.replace(/\.\w+$/, target) : target;
  const linked = await fromUuid(uuid);
  if (!linked) return make("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": uuid, "data-type": linked.documentName, "data-hash": hash };
  const attributes = { class: "content-link", role: "link", tabindex: 0, draggable: "true", ...data };
  return make("a", attributes, icon("fa-solid fa-link"), label ?? String(linked._source.name));
}

async function linkText(node: Node, relativeTo?: Document): Promise<void> {
  const linking = [...node.childNodes].map(async (child) => {
    if (!(child instanceof Text)) return linkText(child, relativeTo);
    const pieces = child.data
      .split(LINK)
      .map(async (piece, index) => (index % 2 ? contentLink(piece, relativeTo) : piece));
    child.replaceWith(...(await Promise.all(pieces)));
  });
  await Promise.all(linking);
}

export const TextEditor = {
  implementation: {
    /** Enriching does not sanitise. */
    async enrichHTML(
      content: string | null | undefined,
      { secrets = false, relativeTo }: { secrets?: boolean; relativeTo?: Document } = {},
    ): Promise<string> {
      const holder = make("div");
      holder.innerHTML = content ?? "";
      if (!secrets) for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
      await linkText(holder, relativeTo);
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
  const follow = async (event: Event): Promise<void> => {
    const link = linkOf(event);
    if (!link) return;
    event.preventDefault();
    await (await fromUuid(link.uuid))?._onClickDocumentLink(event);
  };
  document.body.addEventListener("click", follow);
  document.body.addEventListener("keydown", (event) => {
    if (event.key === "Enter") void follow(event);
  });
  document.addEventListener("dragstart", (event) => {
    const link = linkOf(event);
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}
