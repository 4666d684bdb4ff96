import { io, type Socket } from "socket.io-client";
import { throughJson, type Source } from "../../common/objects";
import type { Change, Reply, Request, Welcome } from "../../common/protocol";
import type { Document } from "./documents/document";
import { guard } from "./guard";
import { logErrors } from "./hooks";
import { shell } from "./shell";

type Listener = (payload: unknown, senderId: string) => unknown;

/** `game.socket`, as far as a system's own channel goes. */
export interface SystemSocket {
  on(channel: string, listener: Listener): void;
  off(channel: string, listener: Listener): void;
  emit(channel: string, payload: unknown, options?: { recipients?: string[] }): void;
}

export interface Receiver {
  change(change: Change): Document[][];
  presence(userId: string, active: boolean): void;
}

const DISCONNECTED = "The sandbox's server is not connected. Start it, then reload.";

let link: { socket: Socket; receiver: Receiver } | undefined;
/** What the server has said since the welcome, held until the game is ready. */
let backlog: (() => void)[] | null = [];
let listeners: { channel: string; listener: Listener }[] = [];

function whenReady(work: () => void): void {
  if (backlog) backlog.push(work);
  else work();
}

export function releaseBacklog(): void {
  const waiting = backlog ?? [];
  backlog = null;
  for (const work of waiting) work();
}

export function connect(url: string, user: string, receiver: Receiver): Promise<Welcome> {
  const socket = io(url, { auth: { user }, transports: ["websocket"], reconnection: false, forceNew: true });
  link = { socket, receiver };
  socket.on("change", (change: Change) => whenReady(() => receiver.change(change)));
  socket.on("reset", () => location.reload());
  socket.on("presence", (userId: string, active: boolean) => whenReady(() => receiver.presence(userId, active)));
  socket.on("relay", (heard: string, payload: unknown, senderId: string) =>
    whenReady(() => {
      for (const { channel, listener } of listeners) {
        if (channel === heard) logErrors(`a listener on ${channel}`, () => listener(payload, senderId));
      }
    }),
  );
  return new Promise((resolve, reject) => socket.once("welcome", resolve).once("connect_error", reject));
}

/** Nothing changes locally until the server answers. A refusal is shown, and rejects. */
export function request(asked: Request): Promise<Document[][]> {
  return new Promise((resolve, reject) => {
    const refuse = (message: string): void => {
      shell.notifyError(message);
      reject(new Error(message));
    };
    if (!link?.socket.connected) return refuse(DISCONNECTED);
    const { socket, receiver } = link;
    socket.emit("write", throughJson(asked), (reply: Reply) =>
      whenReady(() => ("error" in reply ? refuse(reply.error) : resolve(receiver.change(reply.change)))),
    );
  });
}

export async function readPack(name: string): Promise<Source[]> {
  if (!link?.socket.connected) throw new Error(DISCONNECTED);
  return (await link.socket.emitWithAck("pack", name)) as Source[];
}

export const systemSocket = guard<SystemSocket>("game.socket", {
  on(channel, listener) {
    listeners = [...listeners, { channel, listener }];
  },
  off(channel, listener) {
    listeners = listeners.filter((each) => each.channel !== channel || each.listener !== listener);
  },
  emit(channel, payload, options) {
    link?.socket.emit("relay", channel, throughJson(payload), options?.recipients);
  },
});
