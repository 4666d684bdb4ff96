import { clamp } from "es-toolkit";
import { rotationFacing, type Point } from "../../../common/geometry";
import { notifications } from "../ux/notifications";
import { game, getDocumentClass, type Actor, type TokenDocument } from "../world";
import { canvas } from "./canvas";

/** The nearest place on the map where the token fits the grid. */
function snap(token: TokenDocument, wanted: Point): Point {
  const { width, height } = token.getSize();
  const { x, y } = token.getSnappedPosition({
    x: clamp(wanted.x, 0, (canvas.scene?.width ?? width) - width),
    y: clamp(wanted.y, 0, (canvas.scene?.height ?? height) - height),
  });
  return { x: Math.round(x), y: Math.round(y) };
}

export async function moveControlled(by: Point, method: "dragging" | "keyboard"): Promise<void> {
  const updates = canvas.tokens.controlled.map(({ id, document: token }) => ({
    _id: id,
    ...snap(token, { x: token.x + by.x, y: token.y + by.y }),
  }));
  const movement = Object.fromEntries(updates.map(({ _id }) => [_id, { method }]));
  await canvas.scene?.updateEmbeddedDocuments("Token", updates, { movement });
}

export async function turnControlled(towards: Point): Promise<void> {
  const updates = canvas.tokens.controlled.map(({ id }) => ({ _id: id, rotation: rotationFacing(towards) }));
  await canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

function mayChangeTokens(verb: string): boolean {
  if (!game.user.isGM) notifications.warn(`Only the GM may ${verb} tokens.`);
  return game.user.isGM;
}

/** An actor from a pack is first copied into the world. */
export async function placeToken(actor: Actor, centre: Point): Promise<void> {
  if (!mayChangeTokens("place")) return;
  const placed = actor.inCompendium ? await getDocumentClass("Actor").create(actor) : actor;
  if (!placed) return;
  const token = await placed.getTokenDocument({}, { parent: canvas.scene });
  const { width, height } = token.getSize();
  token.updateSource(snap(token, { x: centre.x - width / 2, y: centre.y - height / 2 }));
  await canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

export async function deleteControlled(): Promise<void> {
  const ids = canvas.tokens.controlled.map(({ id }) => id);
  if (ids.length > 0 && mayChangeTokens("delete")) await canvas.scene?.deleteEmbeddedDocuments("Token", ids);
}
