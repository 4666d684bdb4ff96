import { isV14 } from "./generation";

type Parent = foundry.abstract.Document.Any | null;

/** One call to the server, in the shape that v14's batches take. Further keys are options. */
export type Operation = {
  readonly documentName: "Actor" | "ActiveEffect" | "ChatMessage" | "Combat" | "Item";
  readonly parent?: Parent;
  readonly keepId?: boolean;
  readonly worldTime?: { delta: number };
  readonly direction?: number;
} & (
  | { readonly action: "create"; readonly data: object[] }
  | { readonly action: "update"; readonly updates: object[] }
  | { readonly action: "delete"; readonly ids: string[] }
);

/** The static methods that every document class has, whichever it is. */
interface Writer {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

function performOne(operation: Operation): Promise<unknown> {
  const { action, documentName, data, updates, ids, ...options } = { data: [], updates: [], ids: [], ...operation };
  const writer = foundry.utils.getDocumentClass(documentName) as unknown as Writer;
  if (action === "create") return writer.createDocuments(data, options);
  return action === "update" ? writer.updateDocuments(updates, options) : writer.deleteDocuments(ids, options);
}

export function canBatch(): boolean {
  return isV14();
}

/** v14 writes them all or none, in one call. v13 has no batches, so there they go one by one, in order. */
export async function perform(operations: readonly Operation[]): Promise<void> {
  if (canBatch() && operations.length > 1) {
    // The v13 declarations that the project is checked against do not know this function.
    const documents = foundry.documents as unknown as { modifyBatch(batch: readonly Operation[]): Promise<unknown> };
    await documents.modifyBatch(operations);
    return;
  }
  for (const operation of operations) await performOne(operation);
}
