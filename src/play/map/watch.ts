import { groupBy } from "es-toolkit";
import { rulesFor } from "../../data/settings";
import type { Command } from "../../rules/actions";
import { shieldArc } from "../../rules/agrimoor/shield-arc";
import { bearingOf, withinCircle } from "../../rules/map/bearings";
import { objectionTo } from "../../rules/table/refusal";
import { TURN } from "../../rules/warbands/turn";
import { act } from "../act";
import { inChair } from "../chair";
import { feetMoved } from "./measure";
import { surroundingsOf, terrainOf } from "./surroundings";

type Token = TokenDocument.Implementation;
type Turning = Command<"face">["turns"][number];

function fightOf(token: Token): Combat.Implementation | undefined {
  return game.combats.find((one) => one.started && one.combatants.some((combatant) => combatant.token === token));
}

function isInForce(rule: string, combat: Combat.Implementation | undefined): boolean {
  let found = false;
  objectionTo(() => (found = rulesFor(combat).has(rule)));
  return found;
}

const turnings: { combat: string; turning: Turning }[] = [];

/** A whole rank that is moved together is written together. */
const recordTurnings = foundry.utils.debounce(() => {
  for (const ofOneFight of Object.values(groupBy(turnings.splice(0), ({ combat }) => combat))) {
    void inChair(() => act({ kind: "face", turns: ofOneFight.map(({ turning }) => turning) }));
  }
}, 0);

function noteTurning(token: Token, facing: number | null, by: Turning["by"]): void {
  const { actor } = token;
  if (facing === null || !actor?.is("character", "npc") || !actor.system.profile?.shields.length) return;
  const combat = fightOf(token);
  if (!combat?.id || !isInForce(shieldArc.id, combat)) return;
  turnings.push({ combat: combat.id, turning: { who: token.uuid, facing, by } });
  recordTurnings();
}

const movers = new Set<Token>();

/** Read a moment after the move, when the token's history and regions have caught up with it. */
const recordMoves = foundry.utils.debounce(() => {
  const counted = [...movers].filter((token) => fightOf(token) && isInForce(TURN, fightOf(token)));
  movers.clear();
  for (const tokens of Object.values(groupBy(counted, (token) => fightOf(token)?.id ?? ""))) {
    const moves = tokens.map((token) => ({
      who: token.uuid,
      feet: feetMoved(token),
      rugged: surroundingsOf(token.uuid).includes("rugged"),
    }));
    void inChair(() => act({ kind: "move", moves }));
  }
}, 50);

function noteMove(token: Token): void {
  if (!token.actor?.is("character", "npc") || !token.actor.system.profile) return;
  movers.add(token);
  recordMoves();
}

/** The way that its last leg ran. The spaces passed on the way zigzag, so they are left out. */
function headingOf({ origin, destination, passed }: TokenDocument.MovementOperation): number | null {
  const corners = [origin, ...passed.waypoints.filter(({ intermediate }) => !intermediate)];
  const headings = corners.map((corner) => bearingOf(corner, destination));
  const resized = origin.width !== destination.width || origin.height !== destination.height;
  return resized ? null : (headings.findLast((heading) => heading !== null) ?? null);
}

/** Sinking below the surface within a region is no event of Foundry's, as the token was in the region already. */
function hasDived(token: Token, { origin, destination }: TokenDocument.MovementOperation): boolean {
  return [...(token.regions ?? [])]
    .filter((region) => region.testPoint(token.getCenterPoint(origin)))
    .flatMap(terrainOf)
    .some((terrain) => !terrain.at(origin.elevation) && terrain.at(destination.elevation) === "underwater");
}

function offerSuffocation(token: Token): void {
  const { actor } = token;
  if (!actor?.is("character", "npc") || !actor.system.profile) return;
  if (!isInForce("agrimoor/suffocation", fightOf(token))) return;
  void inChair(() => act({ kind: "offerSuffocation", who: [token.uuid] }));
}

/** Foundry's own round number is the same for a surprise round and the one after it. */
function roundOf({ system }: Combat.Implementation): number | undefined {
  const { round } = system.fight;
  return round?.surprise ? 0 : round?.number;
}

/** Everyone has one turn a round, so what a token has moved this round is what it has moved on its turn. */
function clearMovementEachRound(): void {
  const rounds = new WeakMap<object, number | undefined>(
    game.combats.contents.map((combat) => [combat, roundOf(combat)]),
  );
  Hooks.on("updateCombat", (combat) => {
    if (rounds.get(combat) === roundOf(combat)) return;
    rounds.set(combat, roundOf(combat));
    const moved = combat.combatants.filter(({ token }) => Boolean(token?.movementHistory.length));
    if (moved.length > 0) void inChair(() => combat.clearMovementHistories(moved));
  });
}

export function watchMap(): void {
  clearMovementEachRound();
  Hooks.on("affray.submerged", offerSuffocation);
  Hooks.on("moveToken", (token, movement) => {
    noteTurning(token, headingOf(movement), "move");
    noteMove(token);
    if (hasDived(token, movement)) offerSuffocation(token);
  });
  Hooks.on("updateToken", (token, changed) => {
    const onTheSpot = "rotation" in changed && !("x" in changed) && !("y" in changed);
    if (onTheSpot) noteTurning(token, withinCircle(token._source.rotation), "turn");
  });
}
