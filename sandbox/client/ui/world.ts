// The interface's one door to the documents and settings.
import DOMPurify from "dompurify";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { release } from "../core/release";

export * as CONST from "../../common/constants";
export {
  expandObject,
  getProperty,
  mergeObject,
  setProperty,
  sourceOf,
  sourcesOf,
  type Source,
} from "../../common/objects";
export { CONFIG, getDocumentClass } from "../core/config";
export * from "../core/documents/index";
export { fromUuid } from "../core/uuid";
export { game, Hooks };

export function generation(): number {
  return release.generation;
}

export function localize(key: string): string {
  return game.i18n.localize(key);
}

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, { FORBID_TAGS: ["style", "svg"], SANITIZE_DOM: false });
}

/** Listens for the creation, update and deletion of documents, unless the writer asked for no render. */
export function onChange(documentNames: string[], listener: (hook: string) => unknown): void {
  for (const name of documentNames) {
    for (const hook of ["create", "update", "delete"].map((action) => action + name)) {
      Hooks.on(hook, (...args: unknown[]) => {
        const options = args.at(-2) as { render?: boolean };
        if (options.render !== false) listener(hook);
      });
    }
  }
}
