/** Metric tables play 5 ft as 1.5 m, so that 3 m is a full 10 ft and not a hair under. */
const FEET_IN_METRE = 10 / 3;

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(m|mt|mts|m[eè]t(er|re|ro|r)[sn]?|metri|м|米)$/, FEET_IN_METRE],
  [/^(km|kilomet(er|re)s?)$/, 1000 * FEET_IN_METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
];

/** Converts from a scene's units, which are free text. Any that are not known are taken for feet. */
export function inFeet(distance: number, units: string): number {
  const plain = units.trim().toLowerCase().replace(/\.$/, "");
  const [, feet = 1] = UNITS.find(([names]) => names.test(plain)) ?? [];
  return Math.round(distance * feet * 100) / 100;
}
