import { d20Of } from "../creature";
import { fists } from "../agrimoor/unarmed";
import type { Chassis } from "../ruleset/parts";
import { acDisplay } from "./armour-class";
import { diceToHitD20, sizeUpD20, strikeD20 } from "./attack";
import { rollSave } from "./saves";

export const d20Chassis: Chassis = {
  id: "d20",
  slot: "chassis",
  provides: ["smallHitPoints"],
  options: [acDisplay, fists],
  dexModifier: (creature) => d20Of(creature).modifiers.dex,
  sizeUp: sizeUpD20,
  diceToHit: diceToHitD20,
  strike: strikeD20,
  save: (_world, creature, call, table, saying) => rollSave(creature, call, table, saying),
};
