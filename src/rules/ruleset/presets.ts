import type { Ruleset } from "./ruleset";

export const PRESETS = {
  agrimoor: {
    chassis: "d20",
    initiative: "agrimoor/group-initiative",
    surprise: "agrimoor/surprise",
    dying: "agrimoor/dying",
    morale: "agrimoor/morale-check",
    extras: ["agrimoor/paralysed"],
    roundSeconds: 10,
    options: {},
  },
} as const satisfies Record<string, Ruleset>;
