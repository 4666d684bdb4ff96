import { capitalize } from "es-toolkit";
import type { Source } from "../../../common/objects";
import type { Outcome } from "../../../common/protocol";
import { embeddedIn } from "../../../common/world";
import { getDocumentClass, type DocumentName } from "../config";
import { game } from "../game";
import { Hooks, logErrors } from "../hooks";
import { documentAt } from "../uuid";
import type { DescendantEvent, Document } from "./document";
import { watchRegions } from "./region-events";

interface Written {
  document: Document;
  data: Source;
}

function findWritten({ parent, documentName, data }: Outcome): Written[] {
  return data.flatMap((each) => {
    const document = documentAt([...parent, { documentName, id: String(each._id) }]);
    return document ? [{ document, data: each }] : [];
  });
}

function store(outcome: Outcome): Written[] {
  const deleted = outcome.action === "delete" ? findWritten(outcome) : undefined;
  for (const { document } of deleted ?? []) if (!document.parent) document.collection?.delete(document.id);
  for (const { documentName, source } of outcome.roots) game.collections.get(documentName)?.load(source);
  if ((outcome.parent[0] ?? outcome).documentName === "Actor") {
    for (const scene of game.scenes) for (const token of scene.tokens) token.followBaseActor();
  }
  return deleted ?? findWritten(outcome);
}

function announce({ action, documentName }: Outcome, { document, data }: Written, options: Source, by: string): void {
  logErrors(`_on${capitalize(action)} of ${document.uuid}`, () => {
    if (action === "create") document._onCreate(data, options, by);
    else if (action === "update") document._onUpdate(data, options, by);
    else document._onDelete(options, by);
  });
  Hooks.callAll(action + documentName, document, ...(action === "update" ? [data] : []), options, by);
}

/** Brings this client up to date with one operation, then tells everyone who listens. Nothing is awaited. */
export function receiveOutcome(outcome: Outcome, userId: string): Document[] {
  const { action, documentName } = outcome;
  const announceRegionEvents = watchRegions(outcome, userId);
  const written = store(outcome);
  const documents = written.map(({ document }) => document);
  const parent = documentAt(outcome.parent);
  const options = { ...outcome.options, action, parent };
  for (const each of written) announce(outcome, each, options, userId);

  const field = parent && embeddedIn(parent.documentName)[documentName];
  if (parent && field) {
    const data = written.map((each) => (action === "delete" ? each.data._id : each.data));
    const event: DescendantEvent = [parent, field, documents, data, options, userId];
    const method = `_on${capitalize(action)}DescendantDocuments` as const;
    for (let above: Document | null = parent; above; above = above.parent) {
      const ancestor = above;
      logErrors(`${method} of ${ancestor.uuid}`, () => ancestor[method](...event));
    }
  }
  const user = game.users.get(userId);
  const model = getDocumentClass(documentName as DocumentName);
  if (user) void model[`_on${capitalize(action)}Operation`](documents, options, user);
  announceRegionEvents();
  return documents;
}
