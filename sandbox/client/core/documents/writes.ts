import { capitalize, omit } from "es-toolkit";
import { isEmpty, sourcesOf, type Source } from "../../../common/objects";
import type { Action, Operation } from "../../../common/protocol";
import { getDocumentClass, type DocumentName } from "../config";
import { request } from "../connection";
import { expandChanges } from "../data/operators";
import { game } from "../game";
import { Hooks } from "../hooks";
import { shell } from "../shell";
import { documentAt } from "../uuid";
import type { Document } from "./document";

export interface WriteOptions extends Source {
  parent?: Document | null;
}

/** One write, in the shape of a `modifyBatch` entry. Any further keys are its options. */
export interface Write extends WriteOptions {
  action: Action;
  documentName: DocumentName;
  data?: readonly object[];
  updates?: readonly object[];
  ids?: string[];
}

/** A document that is to be written, with what the server needs to hear of it. */
interface Pending {
  document: Document;
  data: () => Source;
}

type Verdict = Pending | "unchanged" | "refused";

/** Invalid data is reported and the call resolves empty; it does not reject. */
function unlessInvalid<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    Hooks.onError("a document write", error);
    shell.notifyError((error as Error).message);
    return undefined;
  }
}

function hooksAllow(entry: Write, document: Document, ...data: Source[]): boolean {
  const hook = `pre${capitalize(entry.action)}${entry.documentName}`;
  return entry.noHook === true || Hooks.call(hook, document, ...data, entry, game.userId);
}

function stored({ documentName, parent }: Write, id: unknown): Document {
  const document = documentAt([...(parent?.steps ?? []), { documentName, id: String(id) }]);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist.`);
  return document;
}

async function vetCreation(entry: Write, given: object): Promise<Verdict> {
  const data = expandChanges((given as Partial<Document>).toObject?.() ?? given);
  if (!entry.keepId) delete data._id;
  const model = getDocumentClass(entry.documentName);
  const document = unlessInvalid(() => new model(data, { parent: entry.parent ?? null }));
  if (!document || (await document._preCreate(data, entry, game.user)) === false) return "refused";
  return hooksAllow(entry, document, data) ? { document, data: () => document.toObject() } : "refused";
}

async function vetUpdate(entry: Write, given: object): Promise<Verdict> {
  const changes = expandChanges(given);
  const document = stored(entry, changes._id);
  if ((await document._preUpdate(changes, entry, game.user)) === false) return "refused";
  if (!hooksAllow(entry, document, changes)) return "refused";
  const options = { dryRun: true, recursive: entry.recursive !== false };
  // A change of type that keeps the old system data rejects, where other invalid data is only reported.
  if ("type" in changes) document.cleanChanges(changes, options);
  const difference = unlessInvalid(() => document.updateSource(changes, options));
  if (!difference) return "refused";
  const sent = entry.diff === false ? document.cleanChanges(changes, options) : difference;
  return isEmpty(sent) ? "unchanged" : { document, data: () => ({ ...sent, _id: document.id }) };
}

async function vetDeletion(entry: Write, id: string): Promise<Verdict> {
  const document = stored(entry, id);
  if ((await document._preDelete(entry, game.user)) === false) return "refused";
  return hooksAllow(entry, document) ? { document, data: () => ({ _id: id }) } : "refused";
}

/** Runs everything that precedes a write on the requesting client. */
async function vet(given: Write): Promise<{ operation: Operation; refused: boolean }> {
  const pack = given.pack ?? given.parent?.pack;
  if (pack) throw new Error(`The compendium pack ${String(pack)} is locked.`);
  const entry = { ...given };
  const { action, documentName, parent } = entry;
  const verdicts: Verdict[] = [];
  if (action === "create") for (const data of entry.data ?? []) verdicts.push(await vetCreation(entry, data));
  if (action === "update") for (const data of entry.updates ?? []) verdicts.push(await vetUpdate(entry, data));
  if (action === "delete") for (const id of entry.ids ?? []) verdicts.push(await vetDeletion(entry, id));

  const pending = verdicts.filter((verdict) => typeof verdict === "object");
  const documents = pending.map(({ document }) => document);
  if (action === "update") entry.updates = pending.map(({ data }) => data());
  const model = getDocumentClass(documentName);
  const cancelled =
    pending.length > 0 && (await model[`_pre${capitalize(action)}Operation`](documents, entry, game.user)) === false;
  // `_preUpdateOperation` may have changed the updates, or dropped some.
  const kept = action === "update" ? sourcesOf(entry.updates) : pending.map((each) => each.data());
  const data = cancelled ? [] : kept;
  const options = omit(entry, ["action", "documentName", "parent", "pack", "data", "updates", "ids"]);
  return {
    operation: { action, documentName, parent: parent?.steps ?? [], data, options },
    refused: data.length < pending.length || verdicts.includes("refused"),
  };
}

/** Returns each operation's documents. Operations with nothing to say are not sent. */
async function send(operations: Operation[]): Promise<Document[][]> {
  const sent = operations.filter(({ data }) => data.length > 0);
  const results = sent.length > 0 ? await request({ kind: "documents", operations: sent }) : [];
  return operations.map((operation) => results[sent.indexOf(operation)] ?? []);
}

export async function write(entry: Write): Promise<Document[]> {
  const { operation } = await vet(entry);
  const documents = (await send([operation])).flat();
  if (entry.renderSheet) for (const document of documents) void document.sheet?.render({ force: true });
  return documents;
}

/** v14's transaction: one refusal writes nothing, and no entry sees the results of an earlier one. */
export async function modifyBatch(entries: Write[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const entry of entries) {
    const { operation, refused } = await vet(entry);
    if (refused) return [];
    operations.push(operation);
  }
  return send(operations);
}
