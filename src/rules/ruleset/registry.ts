import { deathSaves } from "../agrimoor/dying";
import { groupInitiative } from "../agrimoor/group-initiative";
import { morale } from "../agrimoor/morale-triggers";
import { paralysed } from "../agrimoor/paralysed";
import { surprise } from "../agrimoor/surprise";
import { deadAtZero } from "../core/dead-at-zero";
import { d20Chassis } from "../d20/chassis";
import type { Part } from "./parts";

const BUILT_IN: readonly Part[] = [d20Chassis, groupInitiative, surprise, deathSaves, deadAtZero, morale, paralysed];

export const PARTS: ReadonlyMap<string, Part> = new Map(BUILT_IN.map((part) => [part.id, part]));
