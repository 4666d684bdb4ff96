import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Server } from "socket.io";
import { throughJson } from "../common/objects";
import type { Generation, Manifest, Starters, World } from "../common/world";
import { laneMaker } from "./lane";
import { readPacks } from "./packs";
import { isLocal, routes } from "./routes";
import { Store, type WriteRecord } from "./store";
import { Table } from "./table";

export type { WriteRecord };

export interface SandboxOptions {
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  /** The least and most milliseconds that a message takes, each way. */
  latency: readonly [number, number];
  /** Seeds the latency. */
  seed?: number;
  /** The built system, with `system.json` at its top. */
  systemDir: string;
  /** The built sandbox client. */
  clientDir: string;
  /** Copied, and never changed. */
  world: World;
  /** The worlds that the join page can reset it to, by preset. */
  starters?: Starters;
}

export interface Sandbox {
  /** With no trailing slash. */
  url: string;
  /** A live log of the accepted writes. */
  writes: WriteRecord[];
  snapshot(): World;
  close(): Promise<void>;
}

const LARGEST_MESSAGE_BYTES = 100_000_000;

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { port, generation, latency, seed = Date.now(), systemDir, clientDir, world, starters = {} } = options;
  const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
  const store = new Store(world, manifest);
  const table = new Table(store, await readPacks(systemDir, manifest), generation, laneMaker(latency, seed));
  const http = createServer(routes(table, systemDir, clientDir, starters));
  const io = new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  table.listen(io);
  await once(http.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    writes: store.writes,
    snapshot: () => throughJson(store.world),
    async close(): Promise<void> {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
