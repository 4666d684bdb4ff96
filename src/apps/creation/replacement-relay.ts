import { inChair } from "../../play/chair";
import { idOfRequest, inTurn } from "../../play/referee";
import type { Verdict } from "../../play/relay";
import { emit, listen } from "../../play/socket";
import type { Objection } from "../../rules/table/refusal";

// Players may not create actors or tokens, so the GM's chair does it for them.

const PATIENCE_MS = 15_000;
const NO_GM = { say: "creation.needsGm" };
const awaited = new Map<string, (objection: Objection | null) => void>();

async function carryOut(order: unknown, sender: User.Implementation): Promise<Objection | null> {
  const { replaceFallen } = await import("./replacement");
  return inTurn(() => replaceFallen(order, sender));
}

/** Resolves to the objection, or to null once the character is made. Sending an order again makes no second one. */
export function orderReplacement(order: { readonly id: string }): Promise<Objection | null> {
  if (game.user.isGM) return carryOut(order, game.user);
  const gm = game.users.activeGM;
  if (!gm) return Promise.resolve(NO_GM);
  return new Promise<Objection | null>((resolve) => {
    awaited.set(order.id, resolve);
    setTimeout(resolve, PATIENCE_MS, NO_GM);
    emit("replace", gm, order);
  }).finally(() => awaited.delete(order.id));
}

export function serveReplacements(): void {
  listen("replace", (order, sender) => {
    void inChair(async () => {
      emit("replaced", sender, { id: idOfRequest(order), objection: await carryOut(order, sender) });
    });
  });
  listen("replaced", (body, sender) => {
    if (sender.isGM) awaited.get(idOfRequest(body) ?? "")?.((body as Verdict).objection);
  });
}
