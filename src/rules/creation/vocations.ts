import { maxBy, meanBy } from "es-toolkit";
import { DIE_CLASSES, type DieClassId } from "../asu/classes";
import { dieGain } from "../asu/hit-points";
import type { ClassSlug } from "../content/slugs";
import { CLASS_TABLES, type ClassTableId } from "../d20/class-tables";
import type { Ability, Scores } from "../d20/scores";
import type { Rules } from "../ruleset/parts";
import { refuse } from "../table/refusal";
import type { Skill } from "../warbands/stats";
import type { KitId } from "./kits";
import type { Gain } from "./level-up";
import { tableGain } from "./table-advancement";

/** What a new character sets out as: a class, or where there are none, a way to share out points. */
export interface Vocation {
  readonly id: string;
  readonly kits: readonly [KitId, ...KitId[]];
  readonly class?: {
    readonly slug: ClassSlug;
    readonly primes: readonly Ability[];
    firstHp(conModifier: number): Gain;
  };
  readonly suggested?: { readonly scores: Scores; readonly training: Partial<Record<Skill, number>> };
}

type Kits = Vocation["kits"];
export type Vocations = readonly [Vocation, ...Vocation[]];

function tabled(id: ClassTableId, primes: Ability[], kits: Kits): Vocation {
  const table = CLASS_TABLES[id];
  return { id, kits, class: { slug: id, primes, firstHp: (con) => tableGain(table, 1, con) } };
}

function byDie(id: DieClassId, prime: Ability, kits: Kits): Vocation {
  const { die } = DIE_CLASSES[id];
  const slug = `asu-${id}` as const;
  return { id: slug, kits, class: { slug, primes: [prime], firstHp: (con) => dieGain(die, 1, con) } };
}

const FIGHTER: Kits = ["swordAndShield", "greatSword", "archer"];
const CLERIC: Kits = ["crusader", "pilgrim"];
const THIEF: Kits = ["burglar", "scout"];
const MAGE: Kits = ["enchanter", "evoker"];

const BX: Vocations = [
  tabled("fighter", ["str"], FIGHTER),
  tabled("cleric", ["wis"], CLERIC),
  tabled("thief", ["dex"], THIEF),
  tabled("magicUser", ["int"], MAGE),
  tabled("dwarf", ["str"], ["axe", "swordAndShield"]),
  tabled("elf", ["int", "str"], ["spellsword", "woodlander"]),
  tabled("halfling", ["dex", "str"], ["slinger", "archer"]),
];

const AGRIMOOR: Vocations = [
  tabled("agrimoorFighter", ["str"], FIGHTER),
  tabled("agrimoorCleric", ["wis"], CLERIC),
  tabled("agrimoorThief", ["dex"], THIEF),
  tabled("agrimoorMage", ["int"], MAGE),
];

const ASU: Vocations = [byDie("fighter", "str", FIGHTER), byDie("rogue", "dex", THIEF), byDie("sage", "int", MAGE)];

const WARBANDS: Vocations = [
  {
    id: "warrior",
    kits: FIGHTER,
    suggested: {
      scores: { str: 75, dex: 55, con: 70, int: 45, wis: 50, cha: 45 },
      training: { melee: 30, ranged: 10, endurance: 20 },
    },
  },
  {
    id: "skirmisher",
    kits: ["duellist", "scout"],
    suggested: {
      scores: { str: 45, dex: 85, con: 50, int: 50, wis: 60, cha: 50 },
      training: { melee: 10, ranged: 10, acrobatics: 20, stealth: 20 },
    },
  },
  {
    id: "caster",
    kits: ["pyromancer", "healer"],
    suggested: {
      scores: { str: 40, dex: 50, con: 50, int: 70, wis: 80, cha: 50 },
      training: { spellcasting: 40, perception: 20 },
    },
  },
];

/** Agrimoor's hardier classes go with its way of dying. */
export function vocationsUnder(rules: Rules): Vocations {
  if (rules.chassis.id === "percentile") return WARBANDS;
  if (rules.chassis.id === "classDie") return ASU;
  return rules.has("agrimoor/dying") ? AGRIMOOR : BX;
}

export function vocationNamed(rules: Rules, id: string): Vocation {
  return vocationsUnder(rules).find((one) => one.id === id) ?? refuse({ say: "creation.notOffered" });
}

/** The one whose prime requisites are highest, and the first of them in a tie. */
export function bestFor(vocations: Vocations, scores: Partial<Scores>): Vocation {
  const fit = ({ class: { primes } = { primes: [] } }: { class?: { primes: readonly Ability[] } }): number =>
    meanBy(primes, (ability) => scores[ability] ?? 0) || 0;
  return maxBy(vocations, fit);
}
