export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Readonly<Record<Ability, number>>;

/** The lowest score that earns each step up from −3. */
const STEPS = [4, 6, 9, 13, 16, 18];

export function modifierFor(score: number): number {
  return STEPS.filter((step) => score >= step).length - 3;
}

/** B/X's gentler column, used for DEX on initiative and CHA on reactions. */
export function narrowModifier(modifier: number): number {
  return Math.abs(modifier) > 1 ? modifier - Math.sign(modifier) : modifier;
}
