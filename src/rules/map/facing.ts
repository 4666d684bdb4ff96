import type { Creature } from "../creature";
import { inTie, type MemberState } from "../fight/fight";
import type { World } from "../world";
import { withinCircle } from "./bearings";

// A facing sometimes has to be taken back, so the one that it replaced is kept among the deeds until the round ends:
// a move may yet be declared a step or a retreat, and in a tie nobody has turned until everybody has struck.

const BEFORE_MOVE = "facedBeforeMove:";
const BEFORE_TIE = "facedBeforeTie:";
type Memo = typeof BEFORE_MOVE | typeof BEFORE_TIE;

export const TURNINGS = ["turn", "move"] as const;

function recall({ deeds }: MemberState, memo: Memo): number | null | undefined {
  const degrees = deeds.find((deed) => deed.startsWith(memo))?.slice(memo.length);
  if (degrees === undefined) return undefined;
  return degrees === "" ? null : Number(degrees);
}

function remember(state: MemberState, memo: Memo, facing: number | null): void {
  if (recall(state, memo) === undefined) state.deeds = [...state.deeds, `${memo}${facing ?? ""}`];
}

function forget(state: MemberState, memo: Memo): void {
  state.deeds = state.deeds.filter((deed) => !deed.startsWith(memo));
}

function isBackingAway({ deeds }: MemberState): boolean {
  return deeds.includes("step") || deeds.includes("retreat");
}

function currentFacing(state: MemberState): number | null {
  const kept = isBackingAway(state) ? recall(state, BEFORE_MOVE) : undefined;
  return kept === undefined ? state.facing : kept;
}

/** Null until the creature has turned, moved or attacked in this fight. */
export function facingOf({ fight }: World, creature: Creature): number | null {
  if (!creature.member) return null;
  const kept = inTie(fight, creature) ? recall(creature.member.state, BEFORE_TIE) : undefined;
  return kept === undefined ? currentFacing(creature.member.state) : kept;
}

/** Only a shield makes facing matter, so nobody else's is kept. */
export function turnTo(
  { fight }: World,
  creature: Creature,
  bearing: number,
  by: (typeof TURNINGS)[number] | "attack",
): void {
  const state = creature.member?.state;
  if (!state || !fight?.state.round || creature.profile.shields.length === 0) return;
  if (by === "move" && isBackingAway(state)) return;
  if (by === "attack" && inTie(fight, creature)) remember(state, BEFORE_TIE, currentFacing(state));
  if (by === "move") remember(state, BEFORE_MOVE, state.facing);
  else forget(state, BEFORE_MOVE);
  state.facing = withinCircle(Math.round(bearing));
}

export function settleFacing(state: MemberState): void {
  state.facing = currentFacing(state);
  forget(state, BEFORE_MOVE);
  forget(state, BEFORE_TIE);
}
