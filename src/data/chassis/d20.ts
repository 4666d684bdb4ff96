import { partition } from "es-toolkit";
import type { Figures } from "../../rules/creature";
import type { Armour } from "../../rules/d20/armour-class";
import type { ClassTable } from "../../rules/d20/classes";
import { SAVES } from "../../rules/d20/saves";
import { ABILITIES } from "../../rules/d20/scores";
import { BONUSES, d20Stats } from "../../rules/d20/stats";
import { HIGHEST_LEVEL } from "../../rules/labyrinth/level-caps";
import { PRIME_CHOICES, primeOf } from "../../rules/spoils/prime-requisites";
import { readFigures } from "../actor/npc-fields";
import { choice, each, flag, group, list, text, whole, wholeOrBlank } from "../fields";

const SCORE = { min: 1, max: 30 };

/** The part of the d20 block that characters and NPCs share. */
export function d20Fields() {
  return {
    scores: group(each(ABILITIES, () => whole(10, SCORE))),
    level: whole(1, { min: 0, max: HIGHEST_LEVEL }),
    xp: whole(0, { min: 0 }),
    // A blank value is unhurt. A blank maximum is the average, and is rolled when a monster is put on the map.
    hp: group({ value: wholeOrBlank({ min: 0 }), max: wholeOrBlank({ min: 1 }) }),
    printed: group({
      ac: wholeOrBlank(),
      attack: wholeOrBlank(),
      speed: wholeOrBlank({ min: 0 }),
      saves: group(each(SAVES, () => wholeOrBlank({ min: 1, max: 30 }))),
    }),
    bonus: group(each(BONUSES, () => whole())),
  };
}

export const D20_ITEM_FIELDS = {
  weapon: () => ({ damage: text("1d6"), attackBonus: whole(), damageBonus: whole() }),
  armour: () => ({ bonus: whole(2) }),
  power: () => ({ formula: text("1d6") }),
  class: () => ({
    hitDie: whole(6, { min: 2, max: 20 }),
    hpAfterNine: whole(1, { min: 0 }),
    fullFirstDie: flag(),
    prime: choice(PRIME_CHOICES),
    cap: wholeOrBlank({ min: 1, max: 36 }),
    levels: list(
      group({
        xp: whole(0, { min: 0 }),
        attack: whole(),
        saves: group(each(SAVES, () => whole(14, { min: 1, max: 30 }))),
        slots: list(whole(0, { min: 0, max: 99 })),
      }),
    ),
  }),
};

export function classTableOf(actor: Actor.Implementation): ClassTable | null {
  return actor.items.contents.find((item) => item.is("class"))?.system.d20 ?? null;
}

/** The equipped armour that has figures in a chassis's block, parted into what is worn and what has been thrown away. */
export function armourOn<Block extends { bonus: number }>(
  actor: Actor.Implementation,
  blockOf: (system: Item.OfType<"armour">["system"]) => Block | null,
): Record<"worn" | "dropped", (Armour & Block & { name: string })[]> {
  const pieces = actor.items.contents.flatMap((item) => {
    if (!item.is("armour") || !item.system.equipped) return [];
    const { slot, metal, isWorn } = item.system;
    const block = blockOf(item.system);
    return block ? [{ ...block, name: item.name, slot, metal, isWorn }] : [];
  });
  const [worn, dropped] = partition(pieces, ({ isWorn }) => isWorn);
  return { worn, dropped };
}

export function d20FiguresOf(actor: Actor.OfType<"character" | "npc">): Figures | null {
  const block = actor.system.d20;
  if (!block) return null;
  const armour = armourOn(actor, ({ d20 }) => d20);
  const monster = readFigures(
    actor.is("npc") ? actor.system.d20 : actor.is("character") ? actor.system.formerly : null,
  );
  const d20 = d20Stats({ ...block, ...monster, ...armour, maxHp: block.hp.max, classTable: classTableOf(actor) });
  const calling = actor.items.contents.find((item) => item.is("class"))?.system.d20;
  return {
    prime: calling
      ? primeOf(
          calling.prime,
          calling.levels.map(({ xp }) => xp),
        )
      : "none",
    maxHp: d20.maxHp,
    speed: d20.speed,
    initiative: d20.bonus.initiative,
    d20,
    percentile: null,
    classDie: null,
  };
}
