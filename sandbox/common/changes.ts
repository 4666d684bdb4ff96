import { omit } from "es-toolkit";
import { deepClone, isSource, mergeObject, sourceOf, sourcesOf, type Source } from "./objects";
import { embeddedIn } from "./world";

/** Applies an update in place. Arrays are replaced, except that embedded documents merge by `_id`. */
export function applyChanges(documentName: string, source: Source, changes: Source): Source {
  const embedded = Object.entries(embeddedIn(documentName));
  for (const [childName, field] of embedded) {
    if (!(field in changes)) continue;
    const children = (source[field] = sourcesOf(source[field]));
    for (const change of sourcesOf(changes[field])) {
      const child = children.find(({ _id }) => _id !== null && _id === change._id);
      if (child) applyChanges(childName, child, change);
      else children.push(deepClone(change));
    }
  }
  const own: Source = omit(
    changes,
    embedded.map(([, field]) => field),
  );
  if (documentName === "Token" && isSource(own.delta)) {
    source.delta = applyChanges("Actor", sourceOf(source.delta), own.delta);
    delete own.delta;
  }
  return mergeObject(source, own, { performDeletions: true });
}

/** The source of an unlinked token's actor: the base actor, showing through wherever the delta is silent. */
export function applyDelta(base: Source, delta: Source): Source {
  const actor = deepClone(base);
  for (const key of ["name", "img", "system", "ownership", "flags"]) {
    if (delta[key] !== null && delta[key] !== undefined) mergeObject(actor, { [key]: delta[key] });
  }
  for (const field of Object.values(embeddedIn("Actor"))) {
    const byId = new Map([...sourcesOf(actor[field]), ...sourcesOf(delta[field])].map((child) => [child._id, child]));
    actor[field] = deepClone([...byId.values()].filter((child) => !child._tombstone));
  }
  return actor;
}
