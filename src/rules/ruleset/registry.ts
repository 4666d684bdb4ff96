import { bathhouse } from "../agrimoor/bathhouse";
import { deathSaves } from "../agrimoor/dying";
import { falling } from "../agrimoor/falling";
import { groupInitiative } from "../agrimoor/group-initiative";
import { highGround } from "../agrimoor/high-ground";
import { hiring } from "../agrimoor/hiring";
import { mercenaryMorale } from "../agrimoor/mercenary-morale";
import { morale } from "../agrimoor/morale-triggers";
import { naturalHealing } from "../agrimoor/natural-healing";
import { paralysed } from "../agrimoor/paralysed";
import { retainerLoyalty } from "../agrimoor/retainer-loyalty";
import { shieldArc } from "../agrimoor/shield-arc";
import { suffocation } from "../agrimoor/suffocation";
import { surprise } from "../agrimoor/surprise";
import { unstableSurface } from "../agrimoor/unstable-surface";
import { water } from "../agrimoor/water";
import { classDieChassis } from "../asu/chassis";
import { egoWeapons } from "../asu/ego-weapon";
import { immunity } from "../asu/immunity";
import { asuInitiative } from "../asu/initiative";
import { initiativeBoons } from "../asu/initiative-boons";
import { loweredHitDice } from "../asu/lowered-hit-dice";
import { deadAtZero } from "../core/dead-at-zero";
import { declaredSurprise } from "../core/declared-surprise";
import { noMorale } from "../core/no-morale";
import { rest } from "../core/rest";
import { d20Chassis } from "../d20/chassis";
import { missileRange } from "../d20/range";
import { turnActions } from "../labyrinth/actions";
import { castingInMelee } from "../labyrinth/casting-in-melee";
import { charge } from "../labyrinth/charge";
import { crossbow } from "../labyrinth/crossbow";
import { cyclicalInitiative } from "../labyrinth/cyclical-initiative";
import { fightingRetreat } from "../labyrinth/fighting-retreat";
import { fiveFootStep } from "../labyrinth/five-foot-step";
import { levelBands } from "../labyrinth/level-bands";
import { levelCaps } from "../labyrinth/level-caps";
import { pursuit } from "../labyrinth/pursuit";
import { runningAway } from "../labyrinth/running-away";
import { stable } from "../labyrinth/stable";
import { labyrinthSurprise } from "../labyrinth/surprise";
import { wrestling } from "../labyrinth/wrestling";
import { southHouseInitiative } from "../south-house/initiative";
import { surpriseRound } from "../south-house/surprise-round";
import { turnTimers } from "../south-house/turn-timers";
import { ambush } from "../warbands/ambush";
import { percentileChassis } from "../warbands/chassis";
import { dimLight } from "../warbands/dim-light";
import { downed } from "../warbands/downed";
import { warbandsInitiative } from "../warbands/initiative";
import { knifeInTheDark } from "../warbands/knife-in-the-dark";
import { reaction } from "../warbands/reaction";
import { warbandsRest } from "../warbands/rest";
import { warbandsTurn } from "../warbands/turn";
import type { Part } from "./parts";

const BUILT_IN: readonly Part[] = [
  deadAtZero,
  declaredSurprise,
  noMorale,
  rest,
  d20Chassis,
  missileRange,
  bathhouse,
  deathSaves,
  falling,
  groupInitiative,
  highGround,
  hiring,
  mercenaryMorale,
  morale,
  naturalHealing,
  paralysed,
  retainerLoyalty,
  shieldArc,
  suffocation,
  surprise,
  unstableSurface,
  water,
  turnActions,
  castingInMelee,
  charge,
  crossbow,
  cyclicalInitiative,
  fightingRetreat,
  fiveFootStep,
  levelBands,
  levelCaps,
  pursuit,
  runningAway,
  stable,
  labyrinthSurprise,
  wrestling,
  ambush,
  percentileChassis,
  dimLight,
  downed,
  warbandsInitiative,
  knifeInTheDark,
  reaction,
  warbandsRest,
  warbandsTurn,
  southHouseInitiative,
  surpriseRound,
  turnTimers,
  classDieChassis,
  egoWeapons,
  immunity,
  asuInitiative,
  initiativeBoons,
  loweredHitDice,
];

export const PARTS: ReadonlyMap<string, Part> = new Map(BUILT_IN.map((part) => [part.id, part]));
