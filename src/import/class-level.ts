import { CLASS_TABLES, type ClassTableId } from "../rules/d20/class-tables";
import { atLevel } from "../rules/d20/classes";
import { writeFormula } from "../rules/table/formula";
import type { Field } from "./fields";
import type { PrintedHitDice } from "./hit-points";
import type { Remarks } from "./remarks";

/** The first letter of each is how a "save as" writes it. */
const CLASSES: readonly (readonly [ClassTableId, RegExp])[] = [
  ["fighter", /^(?:f|ftr?|fighter|fighting[- ]man|pal|paladin|r|rgr|ranger|)$/i],
  ["cleric", /^(?:c|cl|clr|cleric|priest|dr|druid)$/i],
  ["thief", /^(?:t|th|thf|thief|assassin)$/i],
  ["magicUser", /^(?:m|m-?u|magic[- ]?user|mage|w|wiz|wizard|ill|illusionist)$/i],
  ["dwarf", /^(?:d|dw|dwarf)$/i],
  ["elf", /^(?:e|elf)$/i],
  ["halfling", /^(?:h|halfling)$/i],
];
const CLASS = String.raw`(?<name>[a-z][a-z -]{0,12}?)`;
const LEVEL = String.raw`(?<level>\d{1,2})`;
const FORMS = [
  `${CLASS}[: ]{0,2}${LEVEL}s?`,
  `(?:level|lvl):? ?${LEVEL}(?: ${CLASS})?`,
  `${LEVEL}(?:st|nd|rd|th)?[- ](?:level|lvl)(?: ${CLASS})?`,
].map((form) => new RegExp(`^${form}$`, "i"));
const NORMAL_HUMAN = /^(?:n[hm]|normal (?:hu)?m[ae]n)$/i;
const LAST_DIE = 9;

function classLevelIn(phrase: string): { id: ClassTableId; level: number } | undefined {
  if (NORMAL_HUMAN.test(phrase)) return { id: "fighter", level: 0 };
  for (const form of FORMS) {
    const { name = "", level } = form.exec(phrase)?.groups ?? {};
    const id = CLASSES.find(([, pattern]) => pattern.test(name))?.[0];
    if (level && id) return { id, level: Number(level) };
  }
  return undefined;
}

function figuresAt(id: ClassTableId, level: number): Pick<PrintedHitDice, "hitDice" | "attackBonus" | "saveAs"> {
  if (level === 0) return { hitDice: "1/2", attackBonus: undefined, saveAs: "NH" };
  const table = CLASS_TABLES[id];
  const count = Math.min(level, LAST_DIE);
  const hitDice = writeFormula({ dice: [{ count, sides: table.hitDie }], flat: (level - count) * table.hpAfterNine });
  return { hitDice, attackBonus: atLevel(table, level).attack, saveAs: `${id.charAt(0).toUpperCase()}${level}` };
}

/** A class and level such as `F3`, which modules print in place of hit dice, often with no label. */
export function readClassLevel(fields: readonly Field[], lead: string, remarks: Remarks): PrintedHitDice | undefined {
  const passages = fields.flatMap(({ key, value }) => {
    const phrases = value.split(/ ?[;,()] ?/);
    // The first phrase is the field's own, as in "Save F3" and "TT C1".
    return key === "hitDice" ? phrases : phrases.slice(1).filter(() => key !== "saves" && key !== "other");
  });
  for (const printed of [...passages, ...lead.split(/ ?[;,:()] ?/).slice(1)]) {
    const found = classLevelIn(printed);
    if (!found) continue;
    const figures = figuresAt(found.id, found.level);
    remarks.takeBack(printed);
    remarks.assume("classLevel", { printed, hitDice: figures.hitDice, saveAs: figures.saveAs ?? "" });
    return { ...figures, stars: 0, hp: [] };
  }
  return undefined;
}
