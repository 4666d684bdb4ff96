import { become } from "../creature";
import type { DyingPart } from "../ruleset/parts";
import { kill } from "./blows";

export const deadAtZero: DyingPart = {
  id: "core/dead-at-zero",
  slot: "dying",
  fall: (_world, creature, table) => {
    kill(creature, "core/dead-at-zero", table);
  },
  // Someone can still be dying from a fight under other rules.
  revive: (_world, creature) => {
    become(creature, "up");
  },
};
