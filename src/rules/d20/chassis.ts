import { fists } from "../agrimoor/unarmed";
import type { Chassis } from "../ruleset/parts";
import { acDisplay } from "./armour-class";
import { diceToHitD20, sizeUpD20, strikeD20 } from "./attack";
import { rollSave, type SaveCall } from "./saves";

const AGAINST_DEATH: SaveCall = { save: "death", magic: false, modifiers: [] };

export const d20Chassis: Chassis = {
  id: "d20",
  slot: "chassis",
  provides: ["smallHitPoints"],
  options: [acDisplay, fists],
  dexModifier: (creature) => creature.profile.d20.modifiers.dex,
  sizeUp: sizeUpD20,
  diceToHit: diceToHitD20,
  strike: strikeD20,
  deathSave: (creature, saying, table) => rollSave(creature, AGAINST_DEATH, table, saying),
};
