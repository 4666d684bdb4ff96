import { clamp, cloneDeep, merge } from "es-toolkit";
import { CHASSIS_IDS, type ChassisId } from "../../rules/chassis";
import { callingOf } from "../../rules/conversion/callings";
import { blockFor, likenessOfPercentile, type Likeness } from "../../rules/conversion/creatures";
import { convertArmour, convertClass, convertPower, convertWeapon } from "../../rules/conversion/items";
import { parseHitDice } from "../../rules/d20/hit-dice";
import { FIGURES } from "../actor/readings";
import { blankBlock, blockOf } from "./blocks";

// Conversions start from what is stored, so that a passing effect is not made permanent.

type Subject = Actor.OfType<"character" | "npc">;

/** The chassis that it has figures for, the preferred one first. */
export function sourcesOf({ system }: Subject | Item.Implementation, prefer?: ChassisId): ChassisId[] {
  const held = CHASSIS_IDS.filter((id) => blockOf(system as never, id));
  return held.sort((a, b) => Number(b === prefer) - Number(a === prefer));
}

function classOf(actor: Actor.Implementation): Item.OfType<"class"> | undefined {
  return actor.items.contents.find((item) => item.is("class"));
}

function hitDiceOf(actor: Subject, from: "d20" | "classDie"): number | undefined {
  if (classOf(actor)) return undefined;
  if (from === "classDie") return actor.system._source.classDie?.hitDice;
  const monster = actor.is("npc") ? actor.system.d20 : actor.is("character") ? actor.system.formerly : null;
  return monster ? parseHitDice(monster.hitDice).count : undefined;
}

function likenessOf(actor: Subject, from: ChassisId): Likeness | null {
  const stored = actor.system._source;
  const figures = FIGURES[from](actor);
  const max = stored[from]?.hp.max ?? Math.max(1, (figures?.maxHp ?? 1) - (actor.system[from]?.bonus.hp ?? 0));
  const hp = { value: clamp(stored[from]?.hp.value ?? max, 0, max), max };
  if (from === "percentile")
    return stored.percentile && likenessOfPercentile(stored.percentile, hp, figures?.percentile?.dr ?? 0);
  const block = stored[from];
  if (!block) return null;
  const { scores, level, xp, printed } = block;
  const hitDice = hitDiceOf(actor, from);
  return {
    scores,
    level: hitDice ?? level,
    xp,
    hp,
    rollsHp: actor.is("npc") && hitDice !== undefined && block.hp.max === null,
    ac: figures?.d20?.ac === null ? 0 : printed.ac,
    attack: printed.attack,
    speed: printed.speed,
  };
}

function filledIn({ system }: Subject | Item.Implementation, to: ChassisId, figures: object | null): object {
  return merge(blankBlock(system as never, to) ?? {}, cloneDeep(figures ?? {}));
}

/** The whole block that an actor would start with. With no chassis to start from it is blank. */
export function convertedActor(actor: Subject, from: ChassisId | undefined, to: ChassisId): object {
  const likeness = from && likenessOf(actor, from);
  if (!likeness) {
    // A blank sheet must not raise the fallen.
    const fallen = sourcesOf(actor).some((id) => actor.system[id]?.hp.value === 0);
    return filledIn(actor, to, fallen ? { hp: { value: 0 } } : null);
  }
  const trained = classOf(actor);
  const nature = {
    npc: actor.is("npc"),
    calling: trained ? callingOf(trained.system._source, from) : null,
    casts: actor.items.some((item) => item.is("spell")),
  };
  return filledIn(actor, to, blockFor(to, likeness, nature));
}

function figuresOf(item: Item.Implementation, from: ChassisId, to: ChassisId): object | null {
  const route = { from, to };
  if (item.is("class")) {
    const calling = callingOf(item.system._source, from);
    return calling && convertClass(to, calling);
  }
  if (item.is("weapon")) {
    const block = item.system._source[from];
    return block && convertWeapon(route, block, item.system.use);
  }
  if (item.is("armour")) {
    const block = item.system._source[from];
    return block && convertArmour(route, block, item.system);
  }
  const block = item.is("spell", "ability", "gear") ? item.system._source[from] : null;
  return block && convertPower(route, block, item.is("spell") ? item.system.level : 0);
}

export function convertedItem(item: Item.Implementation, from: ChassisId | undefined, to: ChassisId): object {
  return filledIn(item, to, from ? figuresOf(item, from, to) : null);
}
