type Listener = (...args: never[]) => unknown;

interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let lastId = 0;

function listen(hook: string, listener: Listener, once: boolean): number {
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  return logErrors(`the ${hook} hook`, () => entry.listener(...(args as never[])));
}

/** Runs code whose failure Foundry logs and carries on from. */
export function logErrors<T>(location: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    Hooks.onError(location, error);
    return undefined;
  }
}

/** Listeners are never awaited, so an async one cannot veto. */
export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    return listen(hook, listener, once);
  },

  once(hook: string, listener: Listener): number {
    return listen(hook, listener, true);
  },

  off(hook: string, which: number | Listener): void {
    const kept = (entries.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which);
    entries.set(hook, kept);
  },

  call(hook: string, ...args: unknown[]): boolean {
    return (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },

  onError(location: string, error: unknown, data: object = {}): void {
    console.error(`Error in ${location}:`, error);
    if (location !== "the error hook") Hooks.callAll("error", location, error, data);
  },
};
