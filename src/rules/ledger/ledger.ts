import { cloneDeep, isEqual } from "es-toolkit";

/** The kinds of state that a command can change. */
export type Account = "vitals" | "statuses" | "stock" | "kit" | "affairs" | "member" | "fight" | "clock" | "thread";

export type Fields = Record<string, unknown>;

/** The fields of one account that a command changed, as absolute values. */
export interface Change {
  readonly account: Account;
  /** A creature, a member, a fight, or the card that opened a thread. */
  readonly id: string;
  readonly before: Fields;
  readonly after: Fields;
}

interface Entry {
  readonly account: Account;
  readonly id: string;
  readonly live: Fields;
  /** As JSON, so that the hundreds of accounts that a command leaves alone cost one comparison each. */
  readonly opening: string;
  rebased?: string;
}

function changeOf({ account, id, live }: Entry, json: string): Change[] {
  if (JSON.stringify(live) === json) return [];
  const from = JSON.parse(json) as Fields;
  const keys = Object.keys(live);
  const changed = keys.filter((key) => !isEqual(live[key] ?? null, from[key] ?? null));
  if (changed.length === 0) return [];
  // Vitals only make sense together: undoing a fall must also clear the saves and waking time that came after it.
  const kept = account === "vitals" ? keys : changed;
  const pick = (fields: Fields): Fields => Object.fromEntries(kept.map((key) => [key, cloneDeep(fields[key] ?? null)]));
  return [{ account, id, before: pick(from), after: pick(live) }];
}

/** Watches the state that rules mutate, and says afterwards what differs. */
export class Ledger {
  readonly #entries = new Map<string, Entry>();

  /** Gives back a copy for the rules to change. */
  track<State extends object>(account: Account, id: string, stored: State): State {
    const opening = JSON.stringify(stored);
    const live = JSON.parse(opening) as Fields;
    this.#entries.set(`${account} ${id}`, { account, id, live, opening });
    return live as State;
  }

  find(account: Account, id: string): Fields | undefined {
    return this.#entries.get(`${account} ${id}`)?.live;
  }

  /** Everything that has to be written. */
  changes(): Change[] {
    return [...this.#entries.values()].flatMap((entry) => changeOf(entry, entry.opening));
  }

  /** Marks the point that a later undo should return to, when that is not where the command began. */
  rebase(): void {
    for (const entry of this.#entries.values()) entry.rebased = JSON.stringify(entry.live);
  }

  changesSinceRebase(): Change[] {
    return [...this.#entries.values()].flatMap((entry) => changeOf(entry, entry.rebased ?? entry.opening));
  }
}

export function isOnCreature({ account }: Pick<Change, "account">): boolean {
  return !["member", "fight", "clock", "thread"].includes(account);
}
