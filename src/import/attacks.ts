import { sumBy } from "es-toolkit";
import { MOST_ATTACKS, readHarm, readHarms, riderFrom, type Harm } from "./damage";
import type { Field } from "./fields";
import type { Attack, Routine } from "./monster";
import { NONE, splitOutside, tidy, unwrap } from "./phrases";
import type { Remarks } from "./remarks";

const OR = /,? or (?!\d\d$)/gi;
/** A field with more entries than this is a table or a mistake. */
const MOST_ENTRIES = 24;
const AND = /,|\/|&| and | (?:\+|plus) (?=\d+ ?[x×]? ?\p{L}{2})/giu;
const COUNT = /^(\d{1,3})(?: ?(?:-|to) ?(\d{1,2}))?(?:$| ?[x×](?!\p{L}{2}) ?| |(?=\())/iu;
const ANY_ATTACK: Attack = { name: "", count: 1, damage: null, rider: null };

function withRider(attack: Attack, rider: string | null): Attack {
  return { ...attack, rider: [attack.rider, rider].filter(Boolean).join("; ") || null };
}

function readAttack(entry: string, label: string, remarks: Remarks): Attack[] {
  // Words may come before the count, as in "goat: 1 × gore".
  const [prefix = "", head] = /^(?:(\p{L}+):|just|only) (?=\d)/iu.exec(entry) ?? [];
  const text = entry.slice(prefix.length);
  const [counted = "", low, high] = COUNT.exec(text) ?? [];
  if (high) remarks.assume("range", { label, printed: counted.trim(), taken: Number(low) });
  const rest = text.slice(counted.length);
  const cut = /\(|(?<!\S)\d*d\d|(?<!\S)\d+-\d|(?<= )(?:\+|plus) \p{L}/u.exec(rest)?.index ?? rest.length;
  const [repeat = "", times] = / [x×] ?(\d{1,2})$/i.exec(rest.slice(0, cut).trim()) ?? [];
  const name = tidy(`${head ?? ""} ${rest.slice(0, cut).replace(repeat, "")}`);
  const count = Number(times ?? low ?? 1);
  if (count < 1 || count > MOST_ATTACKS || /^see /i.test(name)) {
    remarks.leave(label, text);
    return [];
  }

  // Another count after the brackets begins the next column of a table.
  const [harm = "", ...columns] = splitOutside(rest.slice(cut).replace(/^(\([^()]*\))\)$/, "$1"), /(?<=\)) (?=\d)/g);
  remarks.leave(label, columns.join(" "));
  const asides = splitOutside(harm, /(?<=\)) /g).map((aside) => readHarm(unwrap(aside)));
  const damage = asides.find((aside) => aside.damage)?.damage ?? null;
  const riders = asides.flatMap((aside) => [aside.damage === damage ? null : aside.damage, aside.rider]);
  return [riders.reduce(withRider, { name, count, damage, rider: null })];
}

/** "Sting or bite (1d6 or 1d8)" gives each of its choices its own dice. */
function withOwnDice(choices: readonly string[]): readonly string[] {
  const last = choices.at(-1) ?? "";
  const open = last.indexOf("(");
  const dice = open < 0 ? [] : splitOutside(unwrap(last.slice(open)), OR);
  const bare = choices.slice(0, -1).every((choice) => !choice.includes("("));
  if (!bare || choices.length < 2 || dice.length !== choices.length) return choices;
  if (!dice.every((harm) => readHarm(harm).damage)) return choices;
  return [...choices.slice(0, -1), last.slice(0, open).trim()].map((choice, index) => `${choice} (${dice[index]})`);
}

function readRoutines({ label, value: printed }: Field, remarks: Remarks): Routine[] {
  // Three attacks in two rounds is a rate, of which one is sure.
  const rate = /^([35])\/2\b/.exec(printed);
  const sure = String(Math.floor(Number(rate?.[1]) / 2));
  if (rate) remarks.assume("range", { label, printed: rate[0], taken: sure });
  const text = rate ? printed.replace(rate[0], sure) : printed;

  // Labyrinth Lord counts the attacks and then names them: "3 (2 claws, bite)".
  const [, total, names] = /^(\d{1,2})(?: or \d{1,2})* ?\(((?:\d+ )?\p{L}{2}[^()]*)\)$/u.exec(text) ?? [];
  const routines = withOwnDice(splitOutside(names ?? text, OR))
    .map((routine) => splitOutside(unwrap(routine), AND).flatMap((attack) => readAttack(attack, label, remarks)))
    .filter((routine) => routine.length > 0);
  const [first, ...others] = routines;
  const lone = first?.length === 1 ? first[0] : undefined;
  const count = Number(total);
  return lone?.count === 1 && count > 1 && count <= MOST_ATTACKS ? [[{ ...lone, count }], ...others] : routines;
}

function stem(name: string | null): string {
  return (name ?? "").toLowerCase().replace(/s$/, "");
}

function harmed(attack: Attack, { damage, rider }: Harm): Attack {
  // Basic Fantasy repeats the attack's name after its dice.
  const opening = rider?.split(" ", attack.name.split(" ").length).join(" ") ?? "";
  const repeatsName = damage && rider && stem(opening) === stem(attack.name);
  const added = repeatsName ? riderFrom(rider.slice(opening.length)) : rider;
  return withRider({ ...attack, damage: damage ?? attack.damage }, added);
}

/** Counts like blows that follow one another as one attack. */
function gathered(blows: readonly Attack[]): Attack[] {
  const attacks: Attack[] = [];
  for (const blow of blows) {
    const last = attacks.at(-1);
    const alike = last?.name === blow.name && last.damage === blow.damage && last.rider === blow.rider;
    if (alike && last.count + blow.count <= MOST_ATTACKS)
      attacks.splice(-1, 1, { ...last, count: last.count + blow.count });
    else attacks.push(blow);
  }
  return attacks;
}

/** Shares entries of damage among routines: one a blow, one a kind of attack, or one for all. */
function pair(routines: readonly Routine[], harms: readonly Harm[], field: Field, remarks: Remarks): Routine[] {
  const attacks = routines.flat();
  const blows = sumBy(attacks, ({ count }) => count);
  const byBlow = harms.length > attacks.length;
  const forAll = harms.length === 1 && attacks.length === 1;
  if (harms.length !== (byBlow ? blows : attacks.length) && !forAll) remarks.assume("paired", { printed: field.value });
  let next = 0;
  const give = (attack: Attack): Attack => {
    const inTurn = harms[next++];
    const byName = !byBlow && attack.name && harms.find(({ rider }) => stem(rider) === stem(attack.name));
    const harm = byName || inTurn;
    return harm ? harmed(attack, harm) : attack;
  };
  const singly = (attack: Attack): Attack[] => Array.from({ length: attack.count }, () => ({ ...attack, count: 1 }));
  const paired = routines.map((routine) => gathered((byBlow ? routine.flatMap(singly) : routine).map(give)));
  const spare = harms.slice(next).map(({ damage, rider }) => `${damage ?? ""} ${rider ?? ""}`.trim());
  remarks.leave(field.label, spare.join("/"));
  return paired;
}

function withDamage(printed: readonly Routine[], field: Field, remarks: Remarks): Routine[] {
  // "Or by weapon" is a choice of its own only where the attacks offer as many.
  const loose = splitOutside(field.value, OR);
  const choices = loose.length === printed.length ? loose : splitOutside(field.value, /,? or (?=\d)/gi);
  if (printed.length > 1 && choices.length !== printed.length) {
    return pair(printed, choices.flatMap(readHarms), field, remarks);
  }
  return choices.flatMap((choice, index) => {
    const harms = readHarms(choice);
    const unnamed = [{ ...ANY_ATTACK, count: Math.min(harms.length, MOST_ATTACKS) }];
    const [first] = printed;
    const fitsFirst = first && sumBy(first, ({ count }) => count) === harms.length;
    return harms.length === 0 ? [] : pair([printed[index] ?? (fitsFirst ? first : unnamed)], harms, field, remarks);
  });
}

/** The part of a field that lists attacks or their damage, if it has one. */
function listIn(field: Field | undefined, remarks: Remarks): Field | null {
  if (!field || NONE.test(field.value)) return null;
  const pieces = splitOutside(field.value, /[;|·]/g);
  const value = field.value.split(/[,/&+]| or | and /i).length > MOST_ENTRIES ? undefined : pieces.shift();
  for (const piece of pieces) remarks.leave(field.label, piece);
  return value && value !== "0" ? { ...field, value } : null;
}

export function readAttacks(attacks: Field | undefined, damage: Field | undefined, remarks: Remarks): Routine[] {
  const [named, harms] = [listIn(attacks, remarks), listIn(damage, remarks)];
  const printed = named ? readRoutines(named, remarks) : [];
  return harms ? withDamage(printed, harms, remarks) : printed;
}
