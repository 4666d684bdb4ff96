import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Generation } from "../../sandbox/common/world";
import { startSandbox, type Sandbox } from "../../sandbox/server";

export const id = (name: string) => name.padEnd(16, "0");

const manifest = {
  id: "trial",
  socket: true,
  documentTypes: {
    Actor: { fighter: { htmlFields: ["notes"] }, beast: {} },
    Item: { gear: {} },
    RegionBehavior: { bog: {} },
  },
};

const token = (name: string, actor: string) => ({ _id: id(name), name, actorId: id(actor), actorLink: name === actor });

const world = {
  users: [
    { _id: id("gm"), name: "GM", role: 4 },
    { _id: id("player"), name: "Player", role: 1 },
  ],
  actors: [
    { _id: id("hero"), name: "Hero", type: "fighter", ownership: { [id("player")]: 3 } },
    { _id: id("goblin"), name: "Goblin", type: "fighter", items: [{ _id: id("spear"), name: "Spear", type: "gear" }] },
  ],
  items: [],
  scenes: [
    {
      _id: id("cave"),
      name: "Cave",
      active: true,
      tokens: [token("hero", "hero"), token("first", "goblin"), token("second", "goblin")],
    },
  ],
  combats: [
    {
      _id: id("fight"),
      active: true,
      combatants: ["hero", "first", "second"].map((name, place) => ({
        _id: id(name),
        tokenId: id(name),
        sceneId: id("cave"),
        initiative: 10 - place,
      })),
    },
  ],
  messages: [],
  journal: [],
  macros: [],
  folders: [],
  settings: {},
  time: 0,
};

export async function openSandbox(generation: Generation = 14) {
  const systemDir = await mkdtemp(join(tmpdir(), "sandbox-"));
  await writeFile(join(systemDir, "system.json"), JSON.stringify(manifest));
  const sandbox = await startSandbox({ port: 0, generation, latency: [0, 3], systemDir, clientDir: systemDir, world });
  onTestFinished(async () => {
    await sandbox.close();
    await rm(systemDir, { recursive: true });
  });
  return sandbox;
}

export function present<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error("Expected a value.");
  return value;
}

/** A client with no page. Each has its own copy of the modules, as a tab would. */
export async function joinAs(sandbox: Sandbox, user: string) {
  vi.resetModules();
  const { joinSession, buildWorld } = await import("../../sandbox/client/core/session");
  const { releaseBacklog } = await import("../../sandbox/client/core/connection");
  const { modifyBatch } = await import("../../sandbox/client/core/documents/writes");
  const { fields, regionBehaviors, TypeDataModel } = await import("../../sandbox/client/core/data");
  const { CONFIG } = await import("../../sandbox/client/core/config");
  const { game } = await import("../../sandbox/client/core/game");
  const { Hooks } = await import("../../sandbox/client/core/hooks");
  const { shell } = await import("../../sandbox/client/core/shell");

  const errors: string[] = [];
  Object.assign(shell, { notifyError: (message: string) => errors.push(message) });
  const welcome = await joinSession(sandbox.url, user);
  CONFIG.Actor.dataModels.fighter = class extends TypeDataModel {
    static override defineSchema() {
      return {
        hp: new fields.NumberField({ required: true, integer: true, min: 0, max: 20, initial: 8 }),
        stance: new fields.StringField({ required: true, choices: ["bold", "wary"], initial: "bold" }),
        notes: new fields.HTMLField(),
      };
    }
  };
  const crossings: string[] = [];
  const note = ({ name, data }: { name: string; data: object }) =>
    crossings.push(`${name} ${Reflect.get(data, "token").name}`);
  CONFIG.RegionBehavior.dataModels.bog = class extends regionBehaviors.RegionBehaviorType {
    static override events = { tokenEnter: note, tokenExit: note };
    static override defineSchema() {
      return {};
    }
  };
  buildWorld(welcome);
  releaseBacklog();
  const actor = (name: string) => present(game.actors.get(id(name)));
  const token = (name: string) => present(game.scenes.active?.tokens.get(id(name)));
  return { game, CONFIG, Hooks, modifyBatch, errors, crossings, actor, token, combat: present(game.combat) };
}
