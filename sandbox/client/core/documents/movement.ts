import { isEqual, pick, range } from "es-toolkit";
import { GRID_TYPES } from "../../../common/constants";
import { rotationFacing, type ElevatedPoint } from "../../../common/geometry";
import { randomID } from "../../../common/ids";
import { getProperty, sourceOf, type Source } from "../../../common/objects";
import { game } from "../game";
import { makeGrid } from "../grid";
import { total, type BaseGrid, type Measurement } from "../grid/base-grid";
import type { Size } from "../grid/footprint";
import { Hooks } from "../hooks";
import type { TokenDocument } from "./token";

export type Position = ElevatedPoint & Size & { shape: number };

export interface Waypoint extends Position {
  action: string;
  terrain: null;
  snapped: boolean;
  explicit: boolean;
  checkpoint: boolean;
  /** A space passed through on the way, and not a place that was asked for. */
  intermediate: boolean;
  userId: string;
  movementId: string;
  cost: number;
}

type Totals = Omit<Measurement, "euclidean">;
type Section = Totals & { waypoints: Waypoint[] };

export interface Movement {
  id: string;
  chain: string[];
  origin: Position;
  destination: Position;
  /** Leaves out the origin. */
  passed: Section;
  pending: Section;
  /** What came before this movement. */
  history: Totals & { recorded: Section; unrecorded: Section };
  constrained: boolean;
  recorded: boolean;
  method: string;
  constrainOptions: Source;
  autoRotate: boolean;
  showRuler: boolean;
}

/** Where a token or a waypoint is, with any changes laid over it. */
export function positionOf(data: object, changes: object = {}): Position {
  const keys = ["x", "y", "elevation", "width", "height", "shape"];
  return Object.fromEntries(keys.map((key) => [key, getProperty(changes, key) ?? getProperty(data, key)])) as never;
}

/** A token that is in no scene is measured on squares of 100 pixels. */
export function gridOf({ parent }: TokenDocument): BaseGrid {
  return parent?.grid ?? makeGrid({ type: GRID_TYPES.SQUARE, size: 100, distance: 1, units: "", diagonals: 0 });
}

function snapped(token: TokenDocument, position: Position): Position {
  const { x, y } = token.getSnappedPosition(position);
  // Adding 0 turns -0 into 0, as the wire would.
  return { ...position, x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

function measure(token: TokenDocument, path: Position[]): Measurement[] {
  return gridOf(token).measurePath(path.map((position) => token.getCenterPoint(position))).segments;
}

function totals(segments: Measurement[]): Totals {
  return pick(total(segments), ["distance", "cost", "spaces", "diagonals"]);
}

/** The grid spaces on the way, which make a slanting move a zigzag. */
function positionsBetween(token: TokenDocument, from: Position, to: Position): Position[] {
  const { spaces } = total(measure(token, [from, { ...from, x: to.x, y: to.y }]));
  const along = (key: "x" | "y" | "elevation", step: number): number =>
    from[key] + ((to[key] - from[key]) * step) / spaces;
  return range(1, spaces).map((step) =>
    snapped(token, { ...from, x: along("x", step), y: along("y", step), elevation: along("elevation", step) }),
  );
}

function plan(token: TokenDocument, origin: Position, destination: Position, operation: Source): Movement {
  const asked = sourceOf(getProperty(operation, `movement.${token.id}`));
  if ("waypoints" in asked) throw new Error("The sandbox does not implement moving through waypoints.");
  const method = String(operation.method ?? asked.method ?? "api");
  const byHand = method === "dragging" || method === "keyboard";
  const id = randomID();
  const waypoint = (position: Position, details: Partial<Waypoint>): Waypoint => ({
    ...position,
    action: "walk",
    terrain: null,
    snapped: !gridOf(token).isGridless && isEqual(position, snapped(token, position)),
    explicit: false,
    checkpoint: false,
    intermediate: false,
    userId: game.userId,
    movementId: id,
    cost: 0,
    ...details,
  });

  const recorded = token.movementHistory;
  const last = recorded.at(-1);
  const unrecorded = last && isEqual(positionOf(last), origin) ? [] : [waypoint(origin, { action: "displace" })];
  const route = [...positionsBetween(token, origin, destination), destination];
  const segments = measure(token, [...recorded, ...unrecorded, ...route]);
  const [earlier, now] = [segments.slice(0, -route.length), segments.slice(-route.length)];
  const recordedSegments = Math.max(recorded.length - 1, 0);
  const passed = route.map((position, index) => {
    const arrived = position === destination;
    const cost = now[index]?.cost ?? 0;
    return waypoint(position, { cost, intermediate: !arrived, checkpoint: arrived, explicit: arrived && byHand });
  });
  return {
    id,
    chain: [],
    origin,
    destination,
    passed: { ...totals(now), waypoints: passed },
    pending: { ...totals([]), waypoints: [] },
    history: {
      ...totals(earlier),
      recorded: { ...totals(earlier.slice(0, recordedSegments)), waypoints: recorded },
      unrecorded: { ...totals(earlier.slice(recordedSegments)), waypoints: unrecorded },
    },
    constrained: false,
    recorded: token._shouldRecordMovementHistory(),
    method,
    constrainOptions: {},
    autoRotate: Boolean(asked.autoRotate ?? (byHand && game.settings.get("core", "tokenAutoRotate"))),
    showRuler: Boolean(asked.showRuler ?? method === "dragging"),
  };
}

/** Lets the token and the hooks refuse a move, then adds its turn and its history to the changes. */
export async function vetMovement(token: TokenDocument, changes: Source, operation: Source): Promise<boolean> {
  if (!operation._clearMovementHistory && !operation.isUndo) delete changes._movementHistory;
  const [origin, destination] = [positionOf(token._source), positionOf(token._source, changes)];
  if (isEqual(origin, destination)) return true;

  const movement = plan(token, origin, destination, operation);
  for (const key of Object.keys(movement)) {
    Object.defineProperty(movement, key, { writable: key === "autoRotate" || key === "showRuler" });
  }
  if ((await token._preUpdateMovement(movement, operation)) === false) return false;
  if (!operation.noHook && !Hooks.call("preMoveToken", token, movement, operation)) return false;

  const heading = { x: destination.x - origin.x, y: destination.y - origin.y };
  if (movement.autoRotate && (heading.x !== 0 || heading.y !== 0)) changes.rotation = rotationFacing(heading);
  const { history, passed } = movement;
  if (movement.recorded) {
    changes._movementHistory = [history.recorded, history.unrecorded, passed].flatMap(({ waypoints }) => waypoints);
  }
  operation._movement = { ...sourceOf(operation._movement), [token.id]: movement };
  return true;
}

/** Clears the tokens' histories, with one write for each scene. */
export async function forgetMovement(tokens: TokenDocument[]): Promise<void> {
  const moved = tokens.filter(({ movementHistory }) => movementHistory.length > 0);
  for (const scene of new Set(moved.map(({ parent }) => parent))) {
    const updates = moved.filter(({ parent }) => parent === scene).map(({ id }) => ({ _id: id, _movementHistory: [] }));
    await scene?.updateEmbeddedDocuments("Token", updates, { noHook: true, _clearMovementHistory: true });
  }
}
