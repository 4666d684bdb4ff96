import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants";
import { throughJson, type Source } from "../common/objects";
import type { World } from "../common/world";
import { barrow, combatIn, token, world } from "./builders";
import { CHIEF, GOBLIN, goblin } from "./goblins";
import { ITEMS } from "./items";
import { PARTY, users } from "./party";

export * from "./builders";
export * from "./goblins";
export * from "./items";
export * from "./party";

export function goblinBand(): Source[] {
  return [
    goblin(1, [9, 6], 4),
    goblin(2, [9, 7], 3),
    goblin(3, [9, 8], 5),
    goblin(4, [8, 4], 4),
    goblin(5, [11, 8], 2),
    token(CHIEF, [11, 6]),
  ];
}

/** The party in the barrow, about to fight these tokens of `GOBLIN` and `CHIEF`. Each call makes a fresh copy. */
export function starterWorld(
  foes: Source[] = goblinBand(),
  heroes: Record<keyof typeof PARTY, Source> = PARTY,
  chief = CHIEF,
): World {
  const { aldric, mirel, brenna, tamsin } = heroes;
  const party = [token(aldric, [8, 6]), token(mirel, [6, 7]), token(brenna, [8, 7]), token(tamsin, [7, 5])];
  const scene = barrow([...party, ...foes]);
  const ownership = { default: DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return throughJson(
    world({
      users: users(),
      actors: [...Object.values(heroes), GOBLIN, chief],
      items: Object.values(ITEMS).map((one) => ({ ...one, ownership })),
      scenes: [scene],
      combats: [combatIn(scene)],
    }),
  );
}
