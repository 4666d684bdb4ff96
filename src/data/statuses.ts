import { DOWN, type Life, type Status } from "../rules/creature";

/** Statuses that no rule reads. They are there for the GM to mark, and Foundry's vision uses some. */
type Marker = "blind" | "invisible" | "prone" | "poison" | "fly";

const ICONS: Record<(typeof DOWN)[number] | Status | Marker, string> = {
  dead: "skull",
  dying: "blood",
  stable: "regen",
  unconscious: "unconscious",
  paralysed: "paralysis",
  asleep: "sleep",
  fleeing: "terror",
  surrendered: "net",
  inWater: "downgrade",
  underwater: "hazard",
  unstable: "daze",
  dimLight: "light-off",
  rugged: "mountain",
  cover: "tower",
  blind: "blind",
  invisible: "invisible",
  prone: "falling",
  poison: "poison",
  fly: "aura",
};

export interface StatusEntry {
  readonly id: string;
  /** Fixed, so that a status written twice is still one effect. */
  readonly _id: string;
  readonly name: string;
  readonly img: string;
}

export const STATUS_EFFECTS: readonly StatusEntry[] = Object.entries(ICONS).map(([id, icon]) => ({
  id,
  _id: `affray${id}`.slice(0, 16).padEnd(16, "0"),
  name: `AFFRAY.Status.${id}`,
  img: `icons/svg/${icon}.svg`,
}));

export function lifeOf(actor: Actor.Implementation): Life {
  return DOWN.find((status) => actor.statuses.has(status)) ?? "up";
}
