import { kill } from "../core/blows";
import { d20Of, become, type Creature } from "../creature";
import type { SaveCall } from "../d20/saves";
import { isUnderWay } from "../fight/fight";
import type { DyingPart } from "../ruleset/parts";
import type { Offer } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { sleepOffHealing, stabilise } from "./waking";

const RULE = "agrimoor/dying";
const AGAINST_DEATH: SaveCall = { save: "death", magic: false, modifiers: [] };

export function savesAllowed(creature: Creature): number {
  return Math.max(1, d20Of(creature).modifiers.con);
}

/** In a fight the saves come one a round. Outside one there are no rounds to wait for. */
export function owesDeathSave(world: World, creature: Creature): boolean {
  const { life, savesOwed } = creature.vitals;
  return life === "dying" && world.rules.has(RULE) && (savesOwed > 0 || !isUnderWay(world.fight, creature));
}

/** Names one particular save, so that two people who press its button roll it once. */
export function attemptOf({ vitals }: Creature): string {
  return `${vitals.lastBlow}.${vitals.savesTried}`;
}

function deathSaveOffer(creature: Creature): Offer {
  return { say: "deathSave", command: { kind: "deathSave", who: creature.id, attempt: attemptOf(creature) } };
}

function callForSave(creature: Creature, say: string, table: Table): void {
  const left = savesAllowed(creature) - creature.vitals.savesTried;
  const offers = [deathSaveOffer(creature)];
  table.note?.({ rule: RULE, say, who: creature.id, values: { left }, tone: "bad", offers, outcome: true });
}

/** One success makes the character stable, and failing the last attempt kills. */
export function deathSave(world: World, creature: Creature, table: Table): void {
  const { vitals } = creature;
  const allowed = savesAllowed(creature);
  vitals.savesTried++;
  vitals.savesOwed = Math.max(0, vitals.savesOwed - 1);
  const saying = { rule: RULE, say: "deathSave", values: { attempt: vitals.savesTried, allowed } };
  if (world.rules.chassis.save?.(world, creature, AGAINST_DEATH, table, saying)) stabilise(world, creature, table);
  else if (vitals.savesTried >= allowed) kill(creature, RULE, table);
  else if (owesDeathSave(world, creature)) callForSave(creature, "deathSaveDue", table);
  else table.note?.({ rule: RULE, say: "stillDying", who: creature.id, values: { left: allowed - vitals.savesTried } });
}

export const deathSaves: DyingPart = {
  id: RULE,
  slot: "dying",
  requires: ["smallHitPoints"],
  finishedBy: "agrimoor/attacked-while-dying",
  fall(_world, creature, table): void {
    if (creature.profile.role !== "character") {
      kill(creature, "agrimoor/npc-death", table);
      return;
    }
    become(creature, "dying");
    creature.vitals.savesOwed = 1;
    callForSave(creature, "isDying", table);
  },
  revive: sleepOffHealing,
  turnStarts(_world, creature, table): void {
    const { vitals } = creature;
    if (vitals.life !== "dying") return;
    vitals.savesOwed = Math.max(1, Math.min(vitals.savesOwed + 1, savesAllowed(creature) - vitals.savesTried));
    callForSave(creature, "deathSaveDue", table);
  },
  leftFight(_world, creature, table): void {
    if (creature.vitals.life === "dying") callForSave(creature, "deathSaveDue", table);
  },
};
