import { cloneDeep, isEqual } from "es-toolkit";
import { release, shiftHp } from "../core/blows";
import type { Creature, Vitals } from "../creature";
import { inTie } from "../fight/fight";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";

function sum({ hp, held }: Vitals): number {
  return hp + (held?.spill ?? 0);
}

/** Takes one blow out from among others, leaving theirs in place. */
function takeOut(world: World, creature: Creature, before: Vitals, after: Vitals): void {
  const { vitals } = creature;
  shiftHp(creature, sum(before) - sum(after));
  if (vitals.held && after.held) {
    vitals.held.struck -= after.held.struck - (before.held?.struck ?? 0);
    vitals.held.healed -= after.held.healed - (before.held?.healed ?? 0);
  }
  // The cards of the later blows remember hit points that included this one, so they may no longer restore them.
  vitals.lastBlow = world.stamp;
}

/** Goes back to before the last blow, and so past the fall, the death saves and the death that followed from it. */
function restore(world: World, creature: Creature, before: Vitals, table: Table): void {
  const { vitals } = creature;
  const fellAnyway = before.held && before.life === "up" && before.hp === 0 && vitals.life !== "up";
  const tieIsOver = vitals.held === null;
  Object.assign(vitals, fellAnyway ? { lastBlow: before.lastBlow } : cloneDeep(before));
  if (tieIsOver) release(world, creature, table);
}

/** Undoes just what one command did to a creature's vitals, or says why it cannot. */
export function undoVitals(world: World, creature: Creature, before: Vitals, after: Vitals, table: Table): void {
  const { vitals } = creature;
  const tooLate = { say: "undoTooLate", who: creature.id };
  if (before.lastBlow === after.lastBlow) {
    if (!isEqual({ ...vitals, savesOwed: 0 }, { ...after, savesOwed: 0 })) refuse(tooLate);
    Object.assign(vitals, cloneDeep(before), { savesOwed: vitals.savesOwed + before.savesOwed - after.savesOwed });
    return;
  }

  const sameTie = inTie(world.fight, creature) && after.held !== null && vitals.held?.since === after.held.since;
  const untouched = vitals.lastBlow === after.lastBlow && vitals.hp === after.hp;
  const lifeFollows = vitals.life === after.life || before.life !== after.life || after.held !== null;
  if (sameTie) {
    takeOut(world, creature, before, after);
  } else if (untouched && lifeFollows) {
    restore(world, creature, before, table);
  } else {
    const unchanged = before.life === after.life && after.life === vitals.life && vitals.life !== "dead";
    const clamped = sum(before) !== before.hp || sum(after) !== after.hp;
    if (!unchanged || clamped || after.hp === 0) refuse(tooLate);
    takeOut(world, creature, before, after);
    if (vitals.hp === 0 && !vitals.held) refuse({ say: "undoWouldFell", who: creature.id });
  }
}
