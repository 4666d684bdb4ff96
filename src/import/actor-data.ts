import { escape } from "es-toolkit";
import { damageOf, routineInHand } from "./arms";
import type { Attack, Monster } from "./monster";
import { attackCaveats, attackName, caveats, type Say } from "./report";

export interface DocumentData {
  readonly name: string;
  readonly type: string;
  readonly system: Readonly<Record<string, unknown>>;
}

export interface ActorData extends DocumentData {
  readonly items: readonly DocumentData[];
}

function paragraphs(lines: readonly string[]): string {
  return lines.map((line) => `<p>${escape(line)}</p>`).join("");
}

function itemFor(attack: Attack, equipped: boolean, remark: string[], say: Say): DocumentData {
  const { count, rider } = attack;
  const name = attackName(attack, say);
  const damage = damageOf(attack);
  const description = paragraphs([...(rider ? [rider] : []), ...attackCaveats(attack, say), ...remark]);
  if (!damage) return { name, type: "ability", system: { description } };
  return {
    name,
    type: "weapon",
    system: {
      d20: { damage },
      attacks: count,
      use: /\b(?:(?:long|short|cross)?bow|sling)s?\b/i.test(name) ? "missile" : "melee",
      crossbow: /crossbow/i.test(name),
      equipped,
      description,
    },
  };
}

/** One printed figure is every creature's. So is a list of equal ones, unless it leaves some creatures out. */
function fixedHp({ hp, count }: Monster): number | null {
  const covers = hp.length === 1 || hp.length >= count;
  return covers && new Set(hp).size === 1 ? (hp[0] ?? null) : null;
}

/** The data to create an NPC from. What the block lacks is left to the data model, and the notes say so. */
export function actorData(monster: Monster, say: Say): ActorData {
  const { ac, hp, saves, attacks } = monster;
  const [firstHp] = hp;
  const inHand = routineInHand(attacks);
  const hitDice = monster.hitDice ?? (firstHp ? `${firstHp}hp` : null);
  return {
    name: monster.name || say("unnamed"),
    type: "npc",
    system: {
      d20: {
        ...(hitDice && { hitDice: hitDice + "*".repeat(monster.stars) }),
        hp: { value: null, max: fixedHp(monster) },
        printed: { ac, attack: monster.attackBonus, speed: monster.speed, ...(saves && { saves }) },
        alwaysHit: ac === null && !monster.missing.includes("ac"),
        saveAs: monster.saveAs ?? "",
        award: monster.xp,
      },
      morale: monster.morale,
      alignment: monster.alignment ?? "",
      notes: `<pre>${escape(monster.text)}</pre>${paragraphs(caveats(monster, say))}`,
    },
    items: attacks.flatMap((routine, index) => {
      const remark = attacks.length > 1 ? [say("routine", { number: index + 1, of: attacks.length })] : [];
      return routine.map((attack) => itemFor(attack, index === inHand, remark, say));
    }),
  };
}
