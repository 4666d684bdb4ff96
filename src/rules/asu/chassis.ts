import { d20Chassis } from "../d20/chassis";
import type { Chassis } from "../ruleset/parts";
import { CIRCUMSTANCES, fistDamage, sizeUpClassDie, strikeClassDie } from "./attack";
import { saveClassDie } from "./saves";
import { saveTarget } from "./stats";

export const classDieChassis: Chassis = {
  ...d20Chassis,
  id: "classDie",
  provides: ["smallHitPoints", "classDie"],
  options: [fistDamage, saveTarget],
  circumstances: CIRCUMSTANCES,
  sizeUp: sizeUpClassDie,
  strike: strikeClassDie,
  save: saveClassDie,
};
