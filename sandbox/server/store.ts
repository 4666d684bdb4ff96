import { sumBy, uniq } from "es-toolkit";
import * as v from "valibot";
import { throughJson, type Source } from "../common/objects";
import { isGamemaster } from "../common/ownership";
import type { Change, Reply, Request } from "../common/protocol";
import { ROOT_NAMES, WORLD_COLLECTIONS, type Manifest, type World } from "../common/world";
import { admitAll } from "./admission";
import { byId, Draft } from "./draft";
import { perform } from "./operations";
import { Refusal } from "./refusal";

/** One accepted call to the server. */
export interface WriteRecord {
  /** The user's name. */
  user: string;
  /** "create", "update" or "delete"; "batch" for several operations in one call. */
  action: string;
  /** "Setting" and "Time" are listed too. A batch has its names joined with commas. */
  documentName: string;
  count: number;
}

const data = v.record(v.string(), v.unknown());

const requestSchema = v.variant("kind", [
  v.object({
    kind: v.literal("documents"),
    operations: v.array(
      v.object({
        action: v.picklist(["create", "update", "delete"]),
        documentName: v.string(),
        parent: v.array(v.object({ documentName: v.string(), id: v.string() })),
        data: v.array(data),
        options: data,
      }),
    ),
  }),
  v.object({ kind: v.literal("setting"), key: v.string(), value: v.unknown() }),
  v.object({ kind: v.literal("time"), delta: v.number(), options: data }),
]);

function summarise(request: Request): Omit<WriteRecord, "user"> {
  if (request.kind !== "documents") {
    return { action: "update", documentName: request.kind === "time" ? "Time" : "Setting", count: 1 };
  }
  const [first, ...rest] = request.operations;
  return {
    action: first && rest.length === 0 ? first.action : "batch",
    documentName: uniq(request.operations.map(({ documentName }) => documentName)).join(),
    count: sumBy(request.operations, (operation) => operation.data.length),
  };
}

function admitted(given: World, manifest: Manifest): World {
  const world = throughJson(given);
  for (const name of ROOT_NAMES) admitAll(name, world[WORLD_COLLECTIONS[name]], manifest, world);
  return world;
}

/** Holds the world. Writes are synchronous, and so happen one at a time. */
export class Store {
  readonly writes: WriteRecord[] = [];
  world: World;

  constructor(
    world: World,
    readonly manifest: Manifest,
  ) {
    this.world = admitted(world, manifest);
  }

  reset(world: World): void {
    this.world = admitted(world, this.manifest);
  }

  userNamed(name: unknown): Source | undefined {
    return this.world.users.find((user) => user.name === name);
  }

  write(userId: string, given: unknown): Reply {
    const parsed = v.safeParse(requestSchema, given);
    if (!parsed.success) return { error: `The server cannot read the request: ${v.summarize(parsed.issues)}` };
    const user = byId(this.world.users, userId);
    if (!user) return { error: "Your user no longer exists." };
    try {
      const draft = new Draft(this.world);
      const change = this.#apply(draft, user, parsed.output);
      this.world = draft.world;
      this.writes.push({ user: String(user.name), ...summarise(parsed.output) });
      return { change };
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  }

  #apply(draft: Draft, user: Source, request: Request): Change {
    const userId = String(user._id);
    if (request.kind === "documents") {
      const job = { draft, manifest: this.manifest, user };
      return { kind: "documents", userId, outcomes: request.operations.flatMap((each) => perform(job, each)) };
    }
    if (!isGamemaster(user)) throw new Refusal(`User ${String(user.name)} lacks permission to change world settings.`);
    if (request.kind === "time") {
      return { kind: "time", userId, time: (draft.world.time += request.delta), options: request.options };
    }
    draft.world.settings = { ...draft.world.settings, [request.key]: request.value };
    return { ...request, userId };
  }
}
