import { omit, pick } from "es-toolkit";
import { replacing } from "../../platform/replace";
import type { Npc } from "./retinue";

const HIT_DICE_FIGURES = ["hitDice", "saveAs", "alwaysHit", "award"] as const;

/** The document stays the same one, so its items, effects, owners, tokens and combatants are untouched. */
async function changeType(actor: Actor.Implementation, type: "character" | "npc", system: object): Promise<void> {
  await actor.update({ type, ...replacing("system", system) });
}

export async function makeCharacter(actor: Npc): Promise<void> {
  const { d20, morale, troop, ...rest } = actor.system.toObject();
  await changeType(actor, "character", {
    ...omit(rest, ["role"]),
    d20: d20 && omit(d20, HIT_DICE_FIGURES),
    formerly: { ...(d20 && pick(d20, HIT_DICE_FIGURES)), morale, troop },
  });
}

export async function makeRetainerAgain(actor: Actor.OfType<"character">): Promise<void> {
  const { d20, formerly, ...rest } = actor.system.toObject();
  if (!formerly) return;
  await changeType(actor, "npc", {
    ...rest,
    ...omit(formerly, HIT_DICE_FIGURES),
    d20: d20 && { ...d20, ...pick(formerly, HIT_DICE_FIGURES) },
    role: "retainer",
  });
}
