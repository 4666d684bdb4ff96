import { uniqBy } from "es-toolkit";
import sanitizeHtml from "sanitize-html";
import { isValidId, randomID } from "../common/ids";
import { isSource, sourcesOf, type Source } from "../common/objects";
import { declaredTypes, embeddedIn, type Manifest, type World } from "../common/world";
import { byId, type Stored } from "./draft";
import { Refusal } from "./refusal";

const CONTROLS = ["button", "input", "select", "option", "optgroup", "textarea", "output", "meter", "progress"];

const HTML_RULES: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...CONTROLS,
    ...["img", "details", "summary", "del", "ins", "form", "fieldset", "legend", "label"],
  ],
  allowedAttributes: {
    "*": ["class", "data-*", "id", "title", "style", "draggable", "aria-*", "tabindex", "hidden", "role", "lang"],
    ...Object.fromEntries(CONTROLS.map((tag) => [tag, ["name", "type", "value", "disabled", "checked", "selected"]])),
    a: ["href", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    details: ["open"],
    label: ["for"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function sanitiseAt(holder: unknown, [step = "", ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && step !== key) continue;
    if (rest.length > 0) sanitiseAt(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, sanitizeHtml(value, HTML_RULES));
  }
}

/** All that the server does to a document and those within it: checks ids and types, and sanitises HTML. */
export function admit({ documentName, source, base }: Stored, manifest: Manifest, world: World): void {
  if (!base && !isValidId((source._id ??= randomID()))) {
    throw new Refusal(`"${String(source._id)}" is not a valid ${documentName} id: use 16 letters and digits.`);
  }
  const types = declaredTypes(manifest, documentName);
  const type = String((base ?? source).type ?? (documentName === "JournalEntryPage" ? "text" : "base"));
  if (!types.includes(type)) throw new Refusal(`The manifest declares no ${documentName} type "${type}".`);

  const declared = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  const paths = [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) sanitiseAt(source, path.split("."));

  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    admitAll(childName, sourcesOf(source[field]), manifest, world);
  }
  const actor = documentName === "Token" && byId(world.actors, source.actorId);
  if (actor && isSource(source.delta))
    admit({ documentName: "Actor", source: source.delta, base: actor }, manifest, world);
}

export function admitAll(documentName: string, sources: Source[], manifest: Manifest, world: World): void {
  for (const source of sources) if (!source._tombstone) admit({ documentName, source }, manifest, world);
  if (uniqBy(sources, ({ _id }) => _id).length < sources.length) {
    throw new Refusal(`Two ${documentName} documents have the same id.`);
  }
}
