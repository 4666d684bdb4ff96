import { uniq, upperFirst } from "es-toolkit";
import { damageOf, hasDice, routineInHand } from "./arms";
import type { Assumption, Attack, Monster } from "./monster";

/** Gives the words for a language key under AFFRAY.Import. */
export type Say = (key: string, values?: Assumption["values"]) => string;

export function attackName({ name }: Attack, say: Say): string {
  return upperFirst(name) || say("attack");
}

export function attackCaveats(attack: Attack, say: Say): string[] {
  if (hasDice(attack)) return [];
  const [name, damage] = [attackName(attack, say), damageOf(attack)];
  return [damage ? say("byWeapon", { name, damage }) : say("noDamage", { name })];
}

/** What a GM should check about a monster, a sentence a line. */
export function caveats({ missing, assumed, unread, attacks }: Monster, say: Say): string[] {
  const fields = missing.map((essential) => say(`Field.${essential}`)).join(", ");
  const armed = attacks.filter((routine) => routine.some(damageOf));
  const names = attacks[routineInHand(attacks)]?.filter(damageOf).map((attack) => attackName(attack, say));
  return [
    ...(fields ? [say("missing", { fields })] : []),
    ...assumed.map((assumption) => say(`Assumed.${assumption.say}`, assumption.values)),
    ...uniq(attacks.flat().flatMap((attack) => attackCaveats(attack, say))),
    ...(names && armed.length > 1 ? [say("inHand", { names: uniq(names).join(", ") })] : []),
    ...unread.map((text) => say("unread", { text })),
  ];
}
