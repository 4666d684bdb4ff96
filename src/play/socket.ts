import * as v from "valibot";

const CHANNEL = "system.affray";

/** One user can be connected from several tabs, and every one of them gets that user's messages. */
export const TAB = foundry.utils.randomID();

const envelope = v.object({ topic: v.string(), tab: v.string(), body: v.unknown() });

type Listener = (body: unknown, sender: User.Implementation, tab: string) => void;
const listeners = new Map<string, Listener>();

export function emit(topic: string, to: User.Implementation, body: unknown = null): void {
  game.socket.emit(CHANNEL, { topic, tab: TAB, body }, { recipients: [to.id] });
}

export function listen(topic: string, listener: Listener): void {
  listeners.set(topic, listener);
}

/** The server appends the sender's id, so it is the one part of a message that can be believed. */
export function openSocket(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || !v.is(envelope, message) || message.tab === TAB) return;
    listeners.get(message.topic)?.(message.body, sender, message.tab);
  });
}
