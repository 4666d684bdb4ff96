import { sumBy } from "es-toolkit";
import type { Figures } from "../../rules/creature";
import { ABILITIES } from "../../rules/d20/scores";
import { PERCENTILE_BONUSES, percentileFigures, REACTION_CHOICES, SKILLS } from "../../rules/warbands/stats";
import { choice, each, flag, group, text, whole, wholeOrBlank } from "../fields";

/** Characters and NPCs have the same block. */
export function percentileFields() {
  return {
    attributes: group(each(ABILITIES, () => whole(50, { min: 0, max: 500 }))),
    training: group(each(SKILLS, () => whole(0, { min: 0, max: 500 }))),
    hp: group({ value: wholeOrBlank({ min: 0 }), max: wholeOrBlank({ min: 1 }) }),
    maxMana: wholeOrBlank({ min: 0 }),
    printed: group({ speed: wholeOrBlank({ min: 0 }), dr: wholeOrBlank({ min: 0 }), difficulty: wholeOrBlank() }),
    bonus: group(each(PERCENTILE_BONUSES, () => whole())),
    castsWith: choice(["wis", "int"]),
    reaction: choice(REACTION_CHOICES),
  };
}

export const PERCENTILE_ITEM_FIELDS = {
  weapon: () => ({ damage: text("10"), attackBonus: whole(), damageBonus: whole(), finesse: flag() }),
  armour: () => ({ dr: whole(5, { min: 0 }) }),
  power: () => ({ formula: text("20"), mana: whole(10, { min: 0 }), difficulty: whole(40), talent: text() }),
};

export function percentileFiguresOf(actor: Actor.OfType<"character" | "npc">): Figures | null {
  const block = actor.system.percentile;
  const armourDr = sumBy(actor.items.contents, (item) =>
    item.is("armour") && item.system.isWorn ? (item.system.percentile?.dr ?? 0) : 0,
  );
  return block && percentileFigures({ ...block, maxHp: block.hp.max, armourDr });
}
