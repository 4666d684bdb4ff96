import { classTableOf } from "../../data/chassis/d20";
import type { KnownActor } from "../../play/figures";
import { t } from "../../play/words";
import { capOf } from "../../rules/labyrinth/level-caps";

/** How near someone is to the highest level open to them. */
export function nearnessToCap(actor: KnownActor): { level: number; cap: number; words: string; reached: boolean } {
  const level = actor.system.profile?.d20?.level ?? 0;
  const cap = capOf(classTableOf(actor));
  const key = level < cap ? "belowCap" : level > cap ? "overCap" : "atCap";
  return { level, cap, words: t(`Levels.${key}`, { cap, left: cap - level }), reached: level >= cap };
}

/** As in "Fighter 3", or the hit dice of someone with no class. */
export function callingOf(actor: KnownActor): string {
  const level = actor.system.profile?.d20?.level ?? 0;
  const name = actor.items.find((item) => item.is("class"))?.name;
  if (name) return t("Levels.classed", { name, level });
  const hitDice = (actor.is("npc") ? actor.system.d20 : actor.is("character") ? actor.system.formerly : null)?.hitDice;
  return hitDice ? t("Levels.hitDice", { hitDice }) : t("Levels.unclassed", { level });
}
