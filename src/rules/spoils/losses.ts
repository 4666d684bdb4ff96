import { countBy, groupBy, maxBy, sumBy } from "es-toolkit";
import { isOfParty } from "../actions/rest";
import type { Life, Role } from "../creature";

export const FATES = ["dead", "down", "fleeing", "surrendered"] as const;
export type Fate = (typeof FATES)[number];

/** Someone who was in a fight, as they left it. */
export interface Veteran {
  /** Its token, or its actor where it has none. */
  readonly ref: string;
  readonly name: string;
  readonly side: string;
  readonly role: Role;
  readonly hidden: boolean;
  readonly award: number;
  /** Null for someone who is still standing. */
  readonly fate: Fate | null;
}

/** Those of one name who came to one end. */
export interface Loss {
  readonly name: string;
  readonly fate: Fate;
  readonly refs: readonly string[];
  readonly hidden: boolean;
  readonly foe: boolean;
  /** What they are worth together. */
  readonly xp: number;
  /** An earlier card has them, as when a chase leads from one fight to another. */
  readonly repeated: boolean;
}

export interface Condition {
  readonly role: Role;
  readonly life: Life;
  /** With none left it may still be up, while a tie holds the blow. */
  readonly hp: number;
  readonly defeated: boolean;
  readonly statuses: ReadonlySet<string>;
}

export function fateOf({ role, life, hp, defeated, statuses }: Condition): Fate | null {
  if (life === "dead") return "dead";
  if (life !== "up" || hp <= 0 || defeated) return "down";
  if (statuses.has("surrendered")) return "surrendered";
  // A foe who is left helpless on the field is beaten. A friend is only waiting to come round.
  if (!isOfParty(role) && (statuses.has("asleep") || statuses.has("paralysed"))) return "down";
  return statuses.has("fleeing") ? "fleeing" : null;
}

/** The side that most of the party is on, so that one charmed fighter does not make friends of the foes. */
function partySide(veterans: readonly Veteran[]): string {
  const party = veterans.filter(({ role }) => isOfParty(role));
  const heads = Object.entries(countBy(party, ({ side }) => side));
  return maxBy(heads, ([side, count]) => count + (side === "friendly" ? 0.5 : 0))?.[0] ?? "friendly";
}

export function partyIn(veterans: readonly Veteran[]): string[] {
  return veterans.filter(({ role }) => isOfParty(role)).map(({ ref }) => ref);
}

/** "Goblin 3" and "Goblin (3)" are goblins. */
export function kindName(name: string): string {
  return name.replace(/ [(#]?\d+\)?$/, "");
}

export function lossesAmong(veterans: readonly Veteran[], earlier: ReadonlySet<string>): Loss[] {
  const ours = [partySide(veterans), "friendly"];
  const each = veterans.flatMap(({ ref, name, side, role, hidden, award, fate }) => {
    const foe = !isOfParty(role) && !ours.includes(side);
    const kind = isOfParty(role) ? ref : kindName(name);
    return fate ? { ref, name, kind, fate, hidden, foe, award: foe ? award : 0, repeated: earlier.has(ref) } : [];
  });
  const groups = groupBy(each, ({ kind, fate, hidden, foe, repeated }) => [fate, hidden, foe, repeated, kind].join());
  const losses = Object.values(groups).flatMap((alike): Loss[] => {
    const [first] = alike;
    if (!first) return [];
    const { fate, hidden, foe, repeated } = first;
    const name = alike.length > 1 ? first.kind : first.name;
    const refs = alike.map(({ ref }) => ref);
    return [{ name, fate, refs, hidden, foe, repeated, xp: sumBy(alike, ({ award }) => award) }];
  });
  return losses.sort(
    (a, b) =>
      Number(b.foe) - Number(a.foe) || FATES.indexOf(a.fate) - FATES.indexOf(b.fate) || b.refs.length - a.refs.length,
  );
}
