import { clamp } from "es-toolkit";
import type { ChassisId } from "../../rules/chassis";
import type { Figures, Profile } from "../../rules/creature";
import { objectionTo, refuse, type Objection } from "../../rules/table/refusal";
import { classDieFiguresOf } from "../chassis/class-die";
import { d20FiguresOf } from "../chassis/d20";
import { percentileFiguresOf } from "../chassis/percentile";
import { chassisOf } from "./in-force";

type Subject = Actor.OfType<"character" | "npc">;

export const FIGURES: Record<ChassisId, (actor: Subject) => Figures | null> = {
  d20: d20FiguresOf,
  percentile: percentileFiguresOf,
  classDie: classDieFiguresOf,
};

/** An actor as one chassis sees it. */
export interface Reading {
  readonly chassis: ChassisId;
  /** What the rules read. Null for an actor with no usable stats for the chassis. */
  readonly profile: Profile | null;
  readonly hp: { value: number; max: number };
  /** Why there is no profile, when it is not simply that the actor has no block. */
  readonly problem: Objection | null;
}

function profileOf(actor: Subject, chassis: ChassisId, figures: Figures): Profile {
  const items = actor.items.contents;
  const unconverted = items.filter((item) => item.lacksStats(chassis));
  // These go into every roll, so going on without them would be going on with a silent zero.
  const vital = unconverted.find((item) => item.is("class") || (item.is("armour") && item.system.isWorn));
  if (vital) refuse({ say: "noItemStats", who: actor.token?.uuid ?? actor.uuid, values: { item: vital.name } });
  const usable = items.filter((item) => !unconverted.includes(item));
  const { shieldHand, unique, air, immunities } = actor.system;
  return {
    ...figures,
    role: actor.is("npc") ? actor.system.role : "character",
    // An unlinked token's actor has the id of the actor that it was made from, and a copy for a fight with no map names it.
    kind: String(foundry.utils.getProperty(actor, "flags.affray.copyOf") ?? actor.id ?? ""),
    // The rules in force can change without the actor changing.
    get morale(): number | null {
      return actor.is("npc") ? actor.system.moraleNow : null;
    },
    unique,
    air,
    immunities,
    unconverted: Object.fromEntries(unconverted.map(({ id, name }) => [id ?? "", name])),
    shieldHand,
    shields: items.flatMap((item) =>
      item.is("armour") && item.system.isWorn && item.system.slot === "shield" ? (item.id ?? []) : [],
    ),
    weapons: usable.flatMap((item) => (item.is("weapon") ? (item.system.weaponUnder(chassis) ?? []) : [])),
    powers: usable.flatMap((item) => (item.is("spell", "ability", "gear") ? item.system.powerUnder(chassis) : [])),
  };
}

function read(actor: Subject, chassis: ChassisId): Reading {
  const found: { profile: Profile | null } = { profile: null };
  const problem = objectionTo(() => {
    const figures = FIGURES[chassis](actor);
    found.profile = figures && profileOf(actor, chassis, figures);
  });
  const max = found.profile?.maxHp ?? 0;
  return { chassis, ...found, problem, hp: { value: clamp(actor.system[chassis]?.hp.value ?? max, 0, max), max } };
}

/** Worked out when first asked for, because a fight under way may go by another chassis than the world. */
export class Readings {
  readonly #actor: Actor.Implementation;
  readonly #known = new Map<ChassisId, Reading>();

  constructor(actor: Actor.Implementation) {
    this.#actor = actor;
  }

  under(chassis: ChassisId): Reading {
    const reading = this.#known.get(chassis) ?? read(this.#actor as Subject, chassis);
    this.#known.set(chassis, reading);
    return reading;
  }

  /** Under the chassis that the actor is playing by. */
  get current(): Reading {
    return this.under(chassisOf(this.#actor));
  }
}
