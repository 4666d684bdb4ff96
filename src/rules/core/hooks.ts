import type { Creature } from "../creature";
import type { Table } from "../table/table";
import type { World } from "../world";
import type { Whereabouts } from "./situation";

/** Damage from a weapon or a spell, which its target may defend against. */
export interface Hit {
  /** The card that dealt it, and its place among that card's blows. */
  readonly card: string;
  readonly blow: number;
  readonly amount: number;
}

declare module "../ruleset/parts" {
  interface Extra {
    /** Says how much the target's reaction takes off a hit, or null if it makes none. A hit that waits is kept. */
    meetHit?(world: World, target: Creature, hit: Hit, table: Table): number | "waits" | null;
    /** An attack or a spell is about to be made in a fight. It may be refused. */
    deedTaken?(world: World, creature: Creature, deed: string, whereabouts: Whereabouts): void;
  }

  interface DyingPart {
    /** The rule by which the fallen die of any blow, and an attack on the dying needs no roll. */
    readonly finishedBy?: string;
    /** A creature may lie unconscious at 0 hp, and healing gets it up. */
    readonly knocksOut?: boolean;
    /** Catches up with the world clock. */
    timePasses?(world: World, creature: Creature, table: Table): void;
    /** Whether `timePasses` has anything to do. */
    isBehind?(vitals: Omit<Creature["vitals"], "hp">, time: number): boolean;
  }
}
