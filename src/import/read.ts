import { readAttacks } from "./attacks";
import { findBlocks, type Block } from "./blocks";
import { readClassLevel } from "./class-level";
import { guessDialect } from "./dialect";
import type { Field } from "./fields";
import { readAc, readAlignment, readBonus, readMorale, readSaves, readSpeed, readThac0, readXp } from "./figures";
import { readHitDice, readHp } from "./hit-points";
import type { Key } from "./labels";
import type { AcDirection, Dialect, Essential, Monster } from "./monster";
import { plainText } from "./plain-text";
import { Remarks } from "./remarks";
import type { Title } from "./title";

export interface Overrides {
  readonly dialect?: Dialect | undefined;
  /** For a lone figure. A pair such as `5 [14]` says which way it runs. */
  readonly acDirection?: AcDirection | undefined;
}

function countOf(title: Title, hp: readonly number[], remarks: Remarks): number {
  const printed = Number(title.count);
  if (printed > 0) {
    if (hp.length > 1 && hp.length !== printed) remarks.assume("hpCount", { count: printed, listed: hp.length });
    return printed;
  }
  const count = Math.max(1, hp.length);
  if (title.count) remarks.assume("countRolled", { printed: title.count, count });
  else if (count > 1) remarks.assume("countFromHp", { count });
  return count;
}

function readBlock({ title, fields, after }: Block, text: string, overrides: Overrides): Monster {
  const remarks = new Remarks();
  const other: string[] = [];
  const byKey = new Map<Key, Field>();
  for (const field of fields) {
    if (field.key === "other") other.push(`${field.label}: ${field.value}`);
    else if (byKey.has(field.key)) remarks.leave(field.label, field.value);
    else byKey.set(field.key, field);
  }
  const read = <Value>(key: Key, reader: (field: Field, remarks: Remarks) => Value): Value | undefined => {
    const field = byKey.get(key);
    return field && reader(field, remarks);
  };

  if (title.guessed) remarks.assume("name", { name: title.name });
  const dialect = overrides.dialect ?? guessDialect(fields);
  const armour = read("ac", (field) => readAc(field, dialect, overrides.acDirection, remarks));
  const dice = read("hitDice", readHitDice) ?? readClassLevel(fields, title.name, remarks);
  const listed = read("hp", (field) => readHp(field, Number(title.count), remarks)) ?? [];
  const hp = listed.length > 0 ? listed : (dice?.hp ?? []);
  const attacks = readAttacks(byKey.get("attacks"), byKey.get("damage"), remarks);
  const [bonus, fromThac0] = [read("bonus", readBonus), read("thac0", readThac0)];
  const speed = read("speed", (field) => readSpeed(field, dialect, remarks));
  const morale = read("morale", (field) => readMorale(field, dialect === "adnd" && byKey.has("thac0"), remarks));
  const saving = read("saves", readSaves);
  const [xp, alignment] = [read("xp", readXp), read("alignment", readAlignment)];
  for (const passage of [...fields.slice(0, -1).map(({ tail }) => tail), after.replace(/^[.)]/, "")]) {
    for (const piece of passage.split(/\n(?!\p{Ll})/u)) remarks.leave("", piece);
  }

  const found: Record<Essential, unknown> = {
    name: title.name || undefined,
    ac: armour,
    hitDice: dice,
    attacks: byKey.get("attacks") ?? byKey.get("damage"),
    speed,
    morale,
  };
  return {
    name: title.name,
    count: countOf(title, hp, remarks),
    ac: armour?.ac ?? null,
    hitDice: dice?.hitDice ?? null,
    stars: dice?.stars ?? 0,
    hp,
    morale: morale ?? null,
    speed: speed ?? null,
    attackBonus: bonus ?? fromThac0 ?? dice?.attackBonus ?? null,
    saves: saving?.saves ?? null,
    saveAs: saving?.saveAs ?? (saving?.saves ? null : dice?.saveAs) ?? null,
    xp: xp ?? null,
    alignment: alignment ?? null,
    attacks,
    dialect,
    acDirection: armour?.acDirection ?? overrides.acDirection ?? "descending",
    other,
    missing: (Object.keys(found) as Essential[]).filter((essential) => found[essential] === undefined),
    assumed: remarks.assumed,
    unread: remarks.unread,
    text,
  };
}

/** The most text that is read at once. */
export const MOST_BYTES = 2_000_000;

export type Reader = (overrides: Overrides) => Monster;

/** A reader for each stat block in some text, so that one block can be read again as another dialect. */
export function findMonsters(source: string): Reader[] {
  const plain = plainText(source);
  return findBlocks(plain.text).map((block) => {
    const text = plain.original(block.title.start, block.end);
    return (overrides) => readBlock(block, text, overrides);
  });
}

/** Reads every stat block in some text, in order. Text that holds none gives an empty list. */
export function readMonsters(source: string, overrides: Overrides = {}): Monster[] {
  return findMonsters(source).map((read) => read(overrides));
}
