import { range } from "es-toolkit";
import { sourcesOf, type Source } from "../../sandbox/common/objects";
import type { World } from "../../sandbox/common/world";
import { ASU_FOES, asuWorld } from "../../sandbox/world/asu";
import { barrow, combatIn, goblin, starterWorld, token, type Square } from "../../sandbox/world/index";
import { bandit, warbandsWorld } from "../../sandbox/world/warbands";

/** The party of a starter world, and as many foes as bring the fight to this size. */
function crowded(world: World, size: number, foe: (number: number, square: Square) => Source): World {
  const party = sourcesOf(world.scenes[0]?.tokens).filter(({ actorLink }) => actorLink);
  const foes = range(size - party.length).map((index) => foe(index + 1, [index % 20, Math.floor(index / 20)]));
  const scene = barrow([...party, ...foes]);
  return { ...world, scenes: [scene], combats: [combatIn(scene)] };
}

export function goblinFight(size: number): World {
  return crowded(starterWorld(), size, (number, square) => goblin(number, square, 99_999));
}

export function warbandsFight(size: number): World {
  return crowded(warbandsWorld(), size, bandit);
}

export function asuFight(size: number): World {
  return crowded(asuWorld(), size, (number, square) =>
    token(ASU_FOES.skeleton, square, { name: `Skeleton ${number}` }),
  );
}
