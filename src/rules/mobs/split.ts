import { minBy, sortBy } from "es-toolkit";
import type { Table } from "../table/table";

export const SPLITS = ["adjacent", "evenly", "random", "numbers"] as const;
export type Split = (typeof SPLITS)[number];

/** How one of the chosen targets lies from an attacker. */
export interface Reach {
  readonly target: string;
  /** Null with no map. */
  readonly feet: number | null;
  readonly adjacent: boolean;
  /** The attacker has something to shoot or throw that carries so far. */
  readonly inRange: boolean;
}

export interface Attacker {
  readonly id: string;
  readonly reaches: readonly Reach[];
}

/** Whom each attacker goes for. One who is missing from it has nobody. */
export type Allotment = Map<string, Reach>;

/** Each aim is measured on the map, and no attack outlives this many targets. */
const MOST_AIMS = 8;

function feetOf({ feet }: Reach): number {
  return feet ?? 0;
}

/** Only a split by adjacency holds attackers to the map. In any other, the GM may not have moved the tokens. */
function openTo({ reaches }: Attacker, split: Split): readonly Reach[] {
  const adjacent = reaches.filter((reach) => reach.adjacent);
  if (split === "adjacent") return adjacent.length > 0 ? adjacent : reaches.filter(({ inRange }) => inRange);
  if (!reaches.some(({ inRange }) => inRange)) return reaches;
  return reaches.filter((reach) => reach.adjacent || reach.inRange);
}

/** Those with the least choice pick first, and each takes the nearest of its least pressed targets. */
export function spread(attackers: readonly Attacker[], split: "adjacent" | "evenly"): Allotment {
  const allotted: Allotment = new Map();
  const pressed = new Map<string, number>();
  const choices = attackers.map((one) => ({ id: one.id, open: sortBy(openTo(one, split), [feetOf]) }));
  type Choice = (typeof choices)[number];
  const order = [({ open }: Choice): number => open.length, ({ open }: Choice): number => open[0]?.feet ?? 0];
  for (const { id, open } of sortBy(choices, order)) {
    const reach = minBy(open, ({ target }) => pressed.get(target) ?? 0);
    if (!reach) continue;
    allotted.set(id, reach);
    pressed.set(reach.target, (pressed.get(reach.target) ?? 0) + 1);
  }
  return allotted;
}

export function atRandom(attackers: readonly Attacker[], table: Table): Allotment {
  const calls = attackers.flatMap((one) => {
    const open = openTo(one, "random");
    const dice = { count: 1, sides: open.length };
    return open.length > 0 ? { id: one.id, open, dice, purpose: "target", roller: null } : [];
  });
  table.gather?.(calls);
  return new Map(
    calls.flatMap(({ id, open, dice, purpose }) => {
      const reach = open[table.roll(dice, purpose, null) - 1];
      return reach ? [[id, reach] as const] : [];
    }),
  );
}

/** Five on the fighter and three on the dwarf: the nearest go, and the rest hold back. */
export function byNumbers(attackers: readonly Attacker[], numbers: ReadonlyMap<string, number>): Allotment {
  const allotted: Allotment = new Map();
  const wanted = new Map(numbers);
  const pairs = attackers.flatMap(({ id, reaches }) => reaches.map((reach) => ({ id, reach })));
  for (const { id, reach } of sortBy(pairs, [({ reach }): number => feetOf(reach)])) {
    const room = wanted.get(reach.target) ?? 0;
    if (room < 1 || allotted.has(id)) continue;
    allotted.set(id, reach);
    wanted.set(reach.target, room - 1);
  }
  return allotted;
}

/** The allotted target, and then those that the attack passes to. Whoever is in melee stays with the foes at hand. */
export function aimsFrom(attacker: Attacker, first: Reach, split: Split): string[] {
  const open = openTo(attacker, split).filter(({ adjacent }) => adjacent || !first.adjacent);
  // Starting after its own target keeps all of one target's attackers from passing to the top of the list.
  const at = open.indexOf(first);
  const others = sortBy([...open.slice(at + 1), ...open.slice(0, Math.max(0, at))], [feetOf]);
  return [first, ...others].slice(0, MOST_AIMS).map(({ target }) => target);
}
