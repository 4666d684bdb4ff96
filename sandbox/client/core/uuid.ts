import { chunk } from "es-toolkit";
import type { Step } from "../../common/protocol";
import type { Document } from "./documents/document";
import { game } from "./game";

export function documentAt([root, ...steps]: Step[]): Document | null {
  let document = root && game.collections.get(root.documentName)?.get(root.id);
  for (const { documentName, id } of steps) document = document?.getEmbeddedDocument(documentName, id);
  return document ?? null;
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  if (!uuid) return null;
  if (uuid.startsWith("Compendium.")) throw new Error("The sandbox does not implement compendium packs.");
  return documentAt(chunk(uuid.split("."), 2).map(([documentName = "", id = ""]) => ({ documentName, id })));
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  return fromUuidSync(uuid);
}
