import { omit } from "es-toolkit";
import { applyChanges } from "../common/changes";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants";
import { randomID } from "../common/ids";
import { deepClone, getProperty, isSource, mergeObject, sourcesOf, type Source } from "../common/objects";
import type { Operation, Outcome } from "../common/protocol";
import { embeddedIn, type Manifest } from "../common/world";
import { admit } from "./admission";
import type { Draft, Stored } from "./draft";
import { mayWrite } from "./permissions";
import { Refusal } from "./refusal";

export interface Job {
  draft: Draft;
  manifest: Manifest;
  user: Source;
}

type Handler = (job: Job, operation: Operation, parent: Stored | undefined, data: Source) => Source;

function stamp({ user }: Job): Source {
  return { modifiedTime: Date.now(), lastModifiedBy: user._id };
}

const create: Handler = (job, { documentName, options }, parent, data) => {
  const { draft, manifest, user } = job;
  const id = String((options.keepId ? data._id : null) ?? randomID());
  if (draft.find(parent, { documentName, id }))
    throw new Refusal(`A ${documentName} with the id "${id}" already exists.`);
  const source: Source = { ...data, _id: id, _stats: { ...stamp(job), createdTime: Date.now() } };
  if (!parent && isSource(source.ownership)) source.ownership[String(user._id)] = DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  admit({ documentName, source }, manifest, draft.world);
  draft.put(parent, documentName, source);
  return deepClone(source);
};

const update: Handler = (job, { documentName }, parent, data) => {
  const { draft, manifest } = job;
  const stored = draft.child(parent, { documentName, id: String(data._id) });
  // Finding an inherited item copies it into the token's delta, where the change can then merge with it.
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    for (const { _id } of sourcesOf(data[field])) draft.find(stored, { documentName: childName, id: String(_id) });
  }
  const changes = { ...omit(data, ["_id"]), _stats: stamp(job) };
  applyChanges(documentName, stored.source, deepClone(changes));
  admit(stored, manifest, draft.world);
  return { ...changes, _id: data._id };
};

const remove: Handler = ({ draft }, { documentName }, parent, data) => {
  const step = { documentName, id: String(data._id) };
  draft.child(parent, step);
  draft.remove(parent, step);
  return data;
};

function carryOut(job: Job, operation: Operation): Outcome {
  const { draft } = job;
  const { action, documentName, options } = operation;
  const parent = draft.open(operation.parent);
  const handler = { create, update, delete: remove }[action];
  const data = operation.data.map((each) => handler(job, operation, parent, each));
  if (parent && documentName === "Combatant" && "combatTurn" in options) {
    mergeObject(parent.source, { turn: options.combatTurn });
  }
  const outcome = { ...operation, data, roots: draft.takeRoots() };
  const delta = documentName === "Combat" && action === "update" && getProperty(options, "worldTime.delta");
  return typeof delta === "number" && delta !== 0 ? { ...outcome, time: (draft.world.time += delta) } : outcome;
}

/** A deleted token takes its combatants with it. */
function knockOns({ draft }: Job, { action, documentName, data }: Operation): Operation[] {
  if (action !== "delete" || documentName !== "Token") return [];
  return draft.world.combats.flatMap((combat) => {
    const leavers = sourcesOf(combat.combatants).filter(({ tokenId }) => data.some(({ _id }) => _id === tokenId));
    const parent = [{ documentName: "Combat", id: String(combat._id) }];
    const ids = leavers.map(({ _id }) => ({ _id }));
    return ids.length > 0 ? [{ action, documentName: "Combatant", parent, data: ids, options: {} }] : [];
  });
}

export function perform(job: Job, operation: Operation): Outcome[] {
  const { draft, user } = job;
  const forbidden = operation.data.find((data) => !mayWrite(draft.world, user, operation, data));
  if (forbidden) {
    const { action, documentName } = operation;
    throw new Refusal(
      `User ${String(user.name)} lacks permission to ${action} ${documentName} [${String(forbidden._id)}].`,
    );
  }
  return [operation, ...knockOns(job, operation)].map((each) => carryOut(job, each));
}
