import { faultsOf, MOST_TOKENS, type Correctable } from "../../import/corrections";
import { AC_DIRECTIONS, DIALECTS, type Attack, type Monster } from "../../import/monster";
import { attackName, caveats } from "../../import/report";
import { signed, t } from "../../play/words";
import { writeAc } from "../../rules/d20/armour-class";
import { markOf, say } from "./actors";
import type { Entry } from "./clipping";

export function dialectOptions(chosen: string | undefined): object[] {
  return DIALECTS.map((value) => ({ value, label: say(`Dialect.${value}`), selected: value === chosen }));
}

export function directionOptions(chosen: string | undefined): object[] {
  return AC_DIRECTIONS.map((value) => ({ value, label: say(`Direction.${value}`), selected: value === chosen }));
}

export function faultWords(fault: Correctable): string {
  return t(`Paste.Fault.${fault}`, { most: MOST_TOKENS });
}

function attackWords(attack: Attack): string {
  const harm = [attack.damage, attack.rider].filter(Boolean).join("; ");
  return `${attack.count} × ${attackName(attack, say)}${harm && ` (${harm})`}`;
}

function statLine(monster: Monster): object[] {
  const { ac, hitDice, attackBonus, speed, saves } = monster;
  const alwaysHit = monster.missing.includes("ac") ? null : t("Paste.alwaysHit");
  const figures = {
    ac: ac === null ? alwaysHit : writeAc(ac, "both"),
    hitDice: hitDice && hitDice + "*".repeat(monster.stars),
    hp: monster.hp.join(", "),
    attacks: monster.attacks.map((routine) => routine.map(attackWords).join(", ")).join(` ${t("Paste.or")} `),
    attackBonus: attackBonus === null ? null : signed(attackBonus),
    speed: speed === null ? null : t("Paste.feet", { speed }),
    saves: saves ? Object.values(saves).join(" ") : monster.saveAs,
    morale: monster.morale,
    alignment: monster.alignment,
    xp: monster.xp,
  };
  return Object.entries(figures)
    .filter(([, value]) => value !== null && value !== "")
    .map(([key, value]) => ({ label: t(`Paste.Figure.${key}`), value }));
}

/** Where its tokens' hit points come from, unless the list has one for each. */
function hpWords({ hp, count }: Monster): string[] {
  const listed = hp.length;
  if (listed === count) return [];
  const uneven = listed < count ? "short" : "long";
  return [t(`Paste.Hp.${["rolled", "same"][listed] ?? uneven}`, { count, listed, hp: hp[0] ?? "" })];
}

export function rowOf(entry: Entry, index: number, placing: boolean, pasted: ReadonlyMap<unknown, unknown>): object {
  const { read, monster, choices } = entry;
  const faults = choices.unticked ? [] : faultsOf(monster, placing);
  const tokens = placing && !faults.includes("count") ? hpWords(monster) : [];
  const assumed = monster.assumed.filter((one) => one.say !== "hpCount" || tokens.length === 0);
  const input = (field: Correctable, value: string | number): object => ({
    field,
    value: choices[field] ?? value,
    label: t(`Paste.Ask.${field}`),
    invalid: faults.includes(field),
  });
  const asked = (["ac", "hitDice"] as const).filter((field) => read.missing.includes(field));
  return {
    index,
    title: monster.name || say("unnamed"),
    ticked: !choices.unticked,
    inputs: [input("name", monster.name), input("count", monster.count), ...asked.map((field) => input(field, ""))],
    dialects: dialectOptions(monster.dialect),
    directions: directionOptions(monster.acDirection),
    figures: statLine(monster),
    faults: faults.map(faultWords),
    notes: [
      ...tokens,
      ...caveats({ ...monster, assumed }, say),
      ...(pasted.has(markOf(monster)) ? [t("Paste.pastedBefore")] : []),
    ],
  };
}
