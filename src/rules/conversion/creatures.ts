import { clamp, mapValues } from "es-toolkit";
import { TOP_LEVEL } from "../asu/classes";
import type { ChassisId } from "../chassis";
import { UNARMOURED } from "../d20/armour-class";
import type { Scores } from "../d20/scores";
import { HIGHEST_LEVEL } from "../labyrinth/level-caps";
import { SKILLS, USUAL_DIFFICULTY, type PercentileSheet } from "../warbands/stats";
import { SKILLS_OF, type Calling } from "./callings";
import { ARMOUR_POINT, attributeFor, FACE, HIT_POINT, hpInProportion, levelFor, scoreFor, trainingFor } from "./scales";

/** A creature as any chassis can describe it, on the scale of the d20. Every conversion goes through one. */
export interface Likeness {
  readonly scores: Scores;
  /** Its level, or its hit dice if it has no class. */
  readonly level: number;
  readonly xp: number;
  readonly hp: { readonly value: number; readonly max: number };
  /** Its hit points are an average, and each of its tokens rolls its own. */
  readonly rollsHp: boolean;
  /** Null where the figure is worked out, as it will be in the new chassis too. */
  readonly ac: number | null;
  readonly attack: number | null;
  readonly speed: number | null;
}

/** What stays the same in every chassis. */
export interface Nature {
  readonly npc: boolean;
  readonly calling: Calling | null;
  readonly casts: boolean;
}

export function likenessOfPercentile(
  { attributes, training, printed }: Pick<PercentileSheet, "attributes" | "training" | "printed">,
  hp: Likeness["hp"],
  wornDr: number,
): Likeness {
  const evasion = ((printed.difficulty ?? USUAL_DIFFICULTY) - USUAL_DIFFICULTY) / FACE;
  const ac = Math.round(UNARMOURED + (printed.dr ?? wornDr) / ARMOUR_POINT + evasion);
  return {
    scores: mapValues(attributes, scoreFor),
    level: levelFor(Math.max(training.melee, training.ranged, training.spellcasting)),
    xp: 0,
    hp: { value: hp.value / HIT_POINT, max: hp.max / HIT_POINT },
    rollsHp: false,
    ac: printed.dr === null && printed.difficulty === null ? null : ac,
    attack: null,
    speed: printed.speed,
  };
}

function hpOn({ hp }: Likeness, scale: number): { value: number | null; max: number } {
  const max = Math.max(1, Math.round(hp.max * scale));
  return { value: hpInProportion(hp, max), max };
}

function smallBlock(likeness: Likeness, highest: number): object {
  const { scores, level, xp, hp, rollsHp, ac, attack, speed } = likeness;
  const rolled = rollsHp && hp.value >= hp.max && level <= highest;
  return {
    scores,
    level: clamp(level, 1, highest),
    xp,
    hp: rolled ? { value: null, max: null } : hpOn(likeness, 1),
    printed: { ac, attack, speed },
  };
}

function percentileBlock(likeness: Likeness, { calling, casts }: Nature): object {
  const { scores, level, ac, speed } = likeness;
  const favoured = [...SKILLS_OF[calling ?? "fighter"], ...(casts ? ["spellcasting"] : [])];
  const full = trainingFor(level);
  const untrained = SKILLS.map((skill) => [skill, skill === "spellcasting" ? 0 : full / 2]);
  const over = (ac ?? UNARMOURED) - UNARMOURED;
  return {
    attributes: mapValues(scores, attributeFor),
    training: Object.fromEntries([...untrained, ...favoured.map((skill) => [skill, full])]) as object,
    hp: hpOn(likeness, HIT_POINT),
    printed: {
      speed,
      dr: ac === null ? null : Math.round(Math.max(0, over) * ARMOUR_POINT),
      difficulty: over < 0 ? Math.max(0, USUAL_DIFFICULTY + over * FACE) : null,
    },
    castsWith: scores.int > scores.wis ? "int" : "wis",
  };
}

/** The figures that a creature starts with in a chassis. Whatever is left out takes its default. */
export function blockFor(to: ChassisId, likeness: Likeness, nature: Nature): object {
  const { level } = likeness;
  if (to === "percentile") return percentileBlock(likeness, nature);
  if (to === "classDie") return { ...smallBlock(likeness, TOP_LEVEL), hitDice: Math.min(level, TOP_LEVEL) };
  return {
    ...smallBlock(likeness, HIGHEST_LEVEL),
    ...(nature.npc ? { hitDice: level > 0 ? String(level) : "1-1" } : {}),
  };
}
