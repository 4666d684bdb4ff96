import { clamp } from "es-toolkit";
import type { Point } from "../dom";
import { notifications } from "../ux/notifications";
import { game, type Actor } from "../world";
import { canvas, squareSize } from "./canvas";

/** The corner of the nearest square that lies on the map. */
function snap({ x, y }: Point): Point {
  const square = squareSize();
  const along = (offset: number, length = square): number =>
    clamp(Math.round(offset / square) * square, 0, length - square);
  return { x: along(x, canvas.scene?.width), y: along(y, canvas.scene?.height) };
}

/** Tokens turn to face the way they went, as they do by default in Foundry; a rotation of 0 faces south. */
export async function moveControlled(by: Point): Promise<void> {
  const updates = canvas.tokens.controlled.flatMap(({ id, document: from }) => {
    const { x, y } = snap({ x: from.x + by.x, y: from.y + by.y });
    const heading = (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI;
    return x === from.x && y === from.y ? [] : { _id: id, x, y, rotation: Math.round(heading + 270) % 360 };
  });
  if (updates.length > 0) await canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

function mayChangeTokens(verb: string): boolean {
  if (!game.user.isGM) notifications.warn(`Only the GM may ${verb} tokens.`);
  return game.user.isGM;
}

export async function placeToken(actor: Actor, centre: Point): Promise<void> {
  if (!mayChangeTokens("place")) return;
  const half = squareSize() / 2;
  const token = await actor.getTokenDocument(
    { ...snap({ x: centre.x - half, y: centre.y - half }) },
    { parent: canvas.scene },
  );
  await canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

export async function deleteControlled(): Promise<void> {
  const ids = canvas.tokens.controlled.map(({ id }) => id);
  if (ids.length > 0 && mayChangeTokens("delete")) await canvas.scene?.deleteEmbeddedDocuments("Token", ids);
}
