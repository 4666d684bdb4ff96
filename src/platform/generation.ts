export function isV14(): boolean {
  return game.release.generation >= 14;
}
