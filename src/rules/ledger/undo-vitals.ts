import { cloneDeep, isEqual } from "es-toolkit";
import { release, shiftHp } from "../core/blows";
import type { Creature, Vitals } from "../creature";
import { inTie, isUnderWay } from "../fight/fight";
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
  vitals.lastBlow = `${world.stamp} undone`;
}

/** Undoes just what one command did to a creature's vitals, or says why it cannot. */
export function undoVitals(world: World, creature: Creature, before: Vitals, after: Vitals): void {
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
  if (sameTie && !isEqual(vitals, after)) {
    takeOut(world, creature, before, after);
  } else if (untouched && lifeFollows) {
    // Going back to before the last blow also undoes the fall, the death saves and the death that followed from it.
    Object.assign(vitals, cloneDeep(before));
  } else {
    const unchanged = before.life === after.life && after.life === vitals.life && vitals.life !== "dead";
    // At the maximum there is no telling how much of a later cure was wasted, and would have made up for this one.
    const toppedUp = after.hp > before.hp && vitals.hp === creature.profile.maxHp;
    const clamped = sum(before) !== before.hp || sum(after) !== after.hp || toppedUp;
    if (!unchanged || clamped || after.hp === 0) refuse(tooLate);
    takeOut(world, creature, before, after);
    if (vitals.hp === 0 && !vitals.held) refuse({ say: "undoWouldFell", who: creature.id });
  }
}

/**
 * Undoing a blow from a finished tie brings back the blows that were held with it, so that it can land among them
 * again at another strength. This ends that tie once more. `was` is how the creature stood before the undo.
 */
export function endReopenedTie(world: World, creature: Creature, was: Vitals, table: Table): void {
  const { vitals } = creature;
  if (!vitals.held || vitals.held.since === world.stamp) return;
  const saveUndone = was.lastBlow === vitals.lastBlow;
  if (was.held ? isUnderWay(world.fight, creature) : saveUndone && inTie(world.fight, creature)) return;
  // Someone who falls either way keeps the death saves that they have made since.
  const fallsAnyway = (vitals.life === "up" || vitals.life === "unconscious") && vitals.hp === 0 && was.hp === 0;
  if (fallsAnyway && !was.held) Object.assign(vitals, was, { lastBlow: vitals.lastBlow });
  else release(world, creature, table);
}
