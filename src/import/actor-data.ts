import { escape } from "es-toolkit";
import type { Attack, Monster } from "./monster";
import { caveats, type Say } from "./report";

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

function weapon({ name, count, damage, rider }: Attack, remark: string[], say: Say): DocumentData {
  const description = paragraphs([...(rider ? [rider] : []), ...(damage ? [] : [say("noDamage")]), ...remark]);
  return {
    name: name ? name.replace(/^\p{Ll}/u, (initial) => initial.toUpperCase()) : say("attack"),
    type: "weapon",
    system: {
      // Left out, the damage would become a weapon's usual 1d6.
      d20: { damage: damage ?? "0" },
      attacks: count,
      use: /\b(?:(?:long|short|cross)?bow|sling)s?\b/i.test(name) ? "missile" : "melee",
      crossbow: /crossbow/i.test(name),
      description,
    },
  };
}

/** The data to create an NPC from. What the block lacks is left to the data model, and the notes say so. */
export function actorData(monster: Monster, say: Say): ActorData {
  const { ac, hp, saves, attacks } = monster;
  const [firstHp] = hp;
  const hitDice = monster.hitDice ?? (firstHp ? `${firstHp}hp` : null);
  return {
    name: monster.name || say("unnamed"),
    type: "npc",
    system: {
      d20: {
        ...(hitDice && { hitDice: hitDice + "*".repeat(monster.stars) }),
        hp: { value: null, max: new Set(hp).size === 1 ? firstHp : null },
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
      return routine.map((attack) => weapon(attack, remark, say));
    }),
  };
}
