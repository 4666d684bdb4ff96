import { isV14 } from "./generation";

/** Changes the actor of an unlinked token that is about to be created. */
export function seedDelta(token: TokenDocument.Implementation, delta: { system: object }): void {
  if (isV14()) token.updateSource({ delta } as TokenDocument.UpdateData);
  else token.delta?.updateSource(delta as never);
}
