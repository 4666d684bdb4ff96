import type { Ruleset } from "./ruleset";

export const PRESETS = {
  agrimoor: {
    chassis: "d20",
    initiative: "agrimoor/group-initiative",
    surprise: "agrimoor/surprise",
    dying: "agrimoor/dying",
    morale: "agrimoor/morale-check",
    healing: "agrimoor/natural-healing",
    extras: [
      "d20/range",
      "agrimoor/paralysed",
      "agrimoor/shield-arc",
      "agrimoor/high-ground",
      "agrimoor/unstable-surface",
      "agrimoor/water",
      "agrimoor/mercenary-morale",
      "agrimoor/retainer-loyalty",
      "agrimoor/suffocation",
      "agrimoor/falling",
      "agrimoor/bathhouse",
      "agrimoor/hiring",
    ],
    roundSeconds: 10,
    options: {},
  },
  labyrinth: {
    chassis: "d20",
    initiative: "labyrinth/cyclical-initiative",
    surprise: "labyrinth/surprise",
    dying: "core/dead-at-zero",
    morale: "agrimoor/morale-check",
    healing: "core/rest",
    extras: [
      "d20/range",
      "labyrinth/casting-in-melee",
      "labyrinth/actions",
      "labyrinth/charge",
      "labyrinth/crossbow",
      "labyrinth/five-foot-step",
      "labyrinth/fighting-retreat",
      "labyrinth/running-away",
      "labyrinth/wrestling",
      "labyrinth/pursuit",
      "labyrinth/level-bands",
      "labyrinth/level-caps",
      "labyrinth/stable",
    ],
    roundSeconds: 10,
    options: { acDisplay: "descending" },
  },
  "warbands": {
  "chassis": "percentile",
  "initiative": "warbands/initiative",
  "surprise": "warbands/ambush",
  "dying": "warbands/downed",
  "morale": "core/no-morale",
  "healing": "warbands/rest",
  "extras": [
    "warbands/turn",
    "warbands/reaction",
    "warbands/knife-in-the-dark",
    "warbands/dim-light"
  ],
  "roundSeconds": 6,
  "options": {}
},
  "south-house": {
  "chassis": "d20",
  "initiative": "south-house/initiative",
  "surprise": "south-house/surprise-round",
  "dying": "agrimoor/dying",
  "morale": "core/no-morale",
  "healing": "core/rest",
  "extras": [
    "d20/range",
    "south-house/turn-timers"
  ],
  "roundSeconds": 6,
  "options": {}
},
  "asu": {
  "chassis": "classDie",
  "initiative": "asu/initiative",
  "surprise": "core/declared-surprise",
  "dying": "core/dead-at-zero",
  "morale": "core/no-morale",
  "healing": "core/rest",
  "extras": [
    "asu/initiative-boons",
    "asu/lowered-hit-dice",
    "asu/immunity",
    "asu/ego-weapon"
  ],
  "roundSeconds": 10,
  "options": {}
},
} as const satisfies Record<string, Ruleset>;
