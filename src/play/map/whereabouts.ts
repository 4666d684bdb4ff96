/** What the map says of a creature: the feet it has moved this turn, and the foes in melee with it. */
export function whereaboutsOnMap(_ref: string): { moved: number; engaged: string[] } {
  return { moved: 0, engaged: [] };
}

/** The circumstances that come from where a creature stands, such as water. */
export function surroundingsOf(_ref: string): string[] {
  return [];
}
