import { mapValues, uniq } from "es-toolkit";
import type { Server, Socket } from "socket.io";
import { throughJson, type Source } from "../common/objects";
import { indexEntry } from "../common/packs";
import type { Reply, Welcome } from "../common/protocol";
import type { Generation, World } from "../common/world";
import type { Lane } from "./lane";
import type { Packs } from "./packs";
import type { Store } from "./store";

/** One open tab. A user may have several. */
interface Seat {
  socket: Socket;
  userId: string;
  outbound: Lane;
}

export function unknownUser(store: Store, name: unknown): string {
  const names = store.world.users.map((user) => user.name).join(", ");
  return `This world has no user called "${String(name)}". Its users are: ${names}.`;
}

/** Everyone who is connected, and the traffic between them and the store. */
export class Table {
  readonly #seats = new Set<Seat>();

  constructor(
    readonly store: Store,
    readonly packs: Packs,
    readonly generation: Generation,
    readonly newLane: () => Lane,
  ) {}

  get activeUserIds(): string[] {
    return uniq([...this.#seats].map(({ userId }) => userId));
  }

  listen(io: Server): void {
    io.use((socket, next) => {
      const name: unknown = socket.handshake.auth.user;
      socket.data.userId = this.store.userNamed(name)?._id;
      next(socket.data.userId ? undefined : new Error(unknownUser(this.store, name)));
    });
    io.on("connection", (socket) => this.#seat({ socket, userId: socket.data.userId, outbound: this.newLane() }));
  }

  /** Starts again with another world. Every open tab reloads, and what it had yet to write is dropped. */
  reset(world: World): void {
    this.store.reset(world);
    this.#send([...this.#seats], "reset");
    this.#seats.clear();
  }

  #seat(seat: Seat): void {
    const { socket, userId } = seat;
    const { manifest, world } = this.store;
    const inbound = this.newLane();
    this.#announce(seat, true);
    this.#seats.add(seat);
    const welcome: Welcome = {
      userId,
      activeUserIds: this.activeUserIds,
      generation: this.generation,
      manifest,
      world,
      indexes: mapValues(this.packs, ({ documents }) => documents.map((source) => indexEntry(source))),
      packFolders: mapValues(this.packs, ({ folders }) => folders),
    };
    this.#send([seat], "welcome", welcome);

    socket.on("write", (request: unknown, reply: (reply: Reply) => void) =>
      inbound(() => {
        if (!this.#seats.has(seat)) return;
        const answer = throughJson(this.store.write(userId, request));
        seat.outbound(() => reply(answer));
        if ("change" in answer) this.#send(this.#others(seat), "change", answer.change);
      }),
    );
    socket.on("pack", (name: string, reply: (sources: Source[]) => void) =>
      inbound(() => seat.outbound(() => reply(this.packs[name]?.documents ?? []))),
    );
    socket.on("relay", (channel: unknown, payload: unknown, recipients: unknown) =>
      inbound(() => {
        if (!manifest.socket || channel !== `system.${manifest.id}`) return;
        const hearers = this.#others(seat).filter(
          (other) => !Array.isArray(recipients) || recipients.includes(other.userId),
        );
        this.#send(hearers, "relay", channel, payload, userId);
      }),
    );
    socket.on("disconnect", () =>
      inbound(() => {
        this.#seats.delete(seat);
        this.#announce(seat, false);
      }),
    );
  }

  /** Only a user's first tab to open, and last to close, is news. */
  #announce(seat: Seat, active: boolean): void {
    if (!this.activeUserIds.includes(seat.userId)) this.#send(this.#others(seat), "presence", seat.userId, active);
  }

  #others(seat: Seat): Seat[] {
    return [...this.#seats].filter((other) => other !== seat);
  }

  #send(seats: Seat[], event: string, ...args: unknown[]): void {
    for (const { socket, outbound } of seats) outbound(() => socket.emit(event, ...args));
  }
}
