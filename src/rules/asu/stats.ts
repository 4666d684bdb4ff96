export const PACES = ["usual", "first", "last"] as const;

export interface ClassDieWeapon {
  readonly twoHanded: boolean;
  /** Broken or improvised. */
  readonly makeshift: boolean;
}

export interface ClassDieStats {
  /** The sides of its class die. Null for a creature with no class, which goes by its hit dice. */
  readonly die: number | null;
  readonly hitDice: number;
  /** Very fast creatures always go first, and very slow ones last. */
  readonly pace: (typeof PACES)[number];
  /** The ego points that each of its levels is worth: 1 for a fighter, a half for a half fighter, or none. */
  readonly egoPerLevel: number;
}
