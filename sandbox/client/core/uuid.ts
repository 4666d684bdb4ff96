import { chunk } from "es-toolkit";
import type { Source } from "../../common/objects";
import type { Step } from "../../common/protocol";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./documents/document";
import { game } from "./game";

function descend(root: Document | null | undefined, steps: Step[]): Document | null {
  let document = root;
  for (const { documentName, id } of steps) document = document?.getEmbeddedDocument(documentName, id);
  return document ?? null;
}

export function documentAt([root, ...steps]: Step[]): Document | null {
  return descend(root && game.collections.get(root.documentName)?.get(root.id), steps);
}

function stepsIn(parts: string[]): Step[] {
  return chunk(parts, 2).map(([documentName = "", id = ""]) => ({ documentName, id }));
}

function inPack(uuid: string): { pack: CompendiumCollection; id: string; steps: Step[] } | undefined {
  const [prefix, scope, name, documentName, id = "", ...rest] = uuid.split(".");
  const pack = prefix === "Compendium" ? game.packs.get(`${scope}.${name}`) : undefined;
  return pack && pack.documentName === documentName ? { pack, id, steps: stepsIn(rest) } : undefined;
}

/** Foundry forgets fetched documents after a while, so a pack answers here from its index alone. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Source | null {
  if (!uuid) return null;
  const packed = inPack(uuid);
  if (!packed) return documentAt(stepsIn(uuid.split(".")));
  if (packed.steps.length > 0) {
    if (strict) throw new Error(`${uuid} is embedded in a compendium document, and cannot be fetched synchronously.`);
    return null;
  }
  const entry = packed.pack.index.get(packed.id);
  return entry ? { ...entry, pack: packed.pack.collection } : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  const packed = inPack(uuid);
  return packed
    ? descend(await packed.pack.getDocument(packed.id), packed.steps)
    : documentAt(stepsIn(uuid.split(".")));
}
