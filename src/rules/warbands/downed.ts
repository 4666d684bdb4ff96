import { deadAtZero } from "../core/dead-at-zero";

export const downed = { ...deadAtZero, id: "warbands/downed" } as const;
