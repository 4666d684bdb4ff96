import { flip, UNARMOURED } from "../rules/d20/armour-class";
import { parseSaveAs } from "../rules/d20/hit-dice";
import { savesFrom, type SaveFigures } from "../rules/d20/saves";
import type { Field } from "./fields";
import type { AcDirection, Dialect, Monster } from "./monster";
import { NONE } from "./phrases";
import { unlessRefused, type Remarks } from "./remarks";

// A reader gives undefined for a value that it cannot read, and null for one that is printed as "none".

/** Matches the start of a value, and leaves whatever else it holds as unread. */
export function take({ label, value }: Field, pattern: RegExp, remarks: Remarks): RegExpExecArray | null {
  const match = pattern.exec(value);
  remarks.leave(label, value.slice(match?.[0].length ?? 0));
  return match;
}

export function signed(figure: string): number {
  return Number(figure.replaceAll(" ", "")) || 0;
}

const ALWAYS_HIT = /^(?:(?:can )?always(?: be)? hit|no hit roll(?: required)?|auto(?:matic(?:ally)?)?[- ]hit)/i;
const AC = /^(?:\[(\d{1,2})\]|([-+]? ?\d{1,2})(?![\dd])(?: ?\[ ?([-+]?\d{1,2}) ?\])?)/i;

export function readAc(
  field: Field,
  dialect: Dialect,
  told: AcDirection | undefined,
  remarks: Remarks,
): Pick<Monster, "ac" | "acDirection"> | undefined {
  const usual = dialect === "basic-fantasy" ? "ascending" : "descending";
  const alwaysHit = ALWAYS_HIT.test(field.value);
  const match = take(field, alwaysHit ? ALWAYS_HIT : AC, remarks);
  if (!match) return undefined;
  if (alwaysHit) return { ac: null, acDirection: told ?? usual };

  const [printed, bracketed, first = "", second] = match;
  if (/^(?: [|/])? -?\d/.test(field.value.slice(printed.length))) remarks.assume("columns");
  if (bracketed) return { ac: Number(bracketed), acDirection: "ascending" };
  const figure = signed(first);
  if (second) {
    const pair = [figure, signed(second)] as const;
    const [descending, ascending] = figure > UNARMOURED && figure > pair[1] ? [pair[1], figure] : pair;
    if (flip(descending) !== ascending) remarks.assume("acPair", { printed, ac: flip(descending) });
    return { ac: flip(descending), acDirection: "descending" };
  }
  const labelled = /^a(?:ac|sc)/i.test(field.label) ? "ascending" : /^d/i.test(field.label) ? "descending" : undefined;
  const acDirection = told ?? labelled ?? (figure > UNARMOURED ? "ascending" : usual);
  if (!told && !labelled && acDirection !== usual) remarks.assume("acAscends", { printed });
  return { ac: acDirection === "ascending" ? figure : flip(figure), acDirection };
}

const FEET = String.raw`'|ft\b\.?|feet`;
const SPEED = new RegExp(
  String.raw`^(?:([a-z]+):? )?(\d{1,4})(?![\dd]) ?(?:(${FEET})|("|inches|in\b\.?))?( ?(?:\/|per |a )(?:round|rd))?` +
    String.raw`(?: ?\( ?(\d{1,3}) ?(${FEET}|")? ?\))?`,
  "i",
);
/** Basic modules print only the bracketed rate. */
const ENCOUNTER_RATE = new RegExp(String.raw`^\((\d{1,3}) ?(?:${FEET})\)`, "i");
/** A bare rate above this is in feet, since nothing walks so many inches. */
const MOST_INCHES = 36;

export function readSpeed(field: Field, dialect: Dialect, remarks: Remarks): number | undefined {
  if (NONE.test(field.value)) return 0;
  if (ENCOUNTER_RATE.test(field.value)) return Number(take(field, ENCOUNTER_RATE, remarks)?.[1]);
  const match = take(field, SPEED, remarks);
  if (!match) return undefined;
  const [printed, mode, figure, feet, inches, eachRound, bracketed, bracketedUnit] = match;
  const rate = Number(figure);
  if (mode) remarks.assume("speedMode", { printed });
  const isEncounterRate = bracketedUnit ?? feet ?? Math.round(rate / 3) === Number(bracketed);
  if (bracketed && isEncounterRate && dialect !== "basic-fantasy") return Number(bracketed);
  if (bracketed) remarks.leave(field.label, printed.slice(printed.indexOf("(")));
  if (eachRound || dialect === "basic-fantasy") return rate;
  const inInches = !feet && rate <= (inches ? 59 : MOST_INCHES);
  const speed = Math.round((inInches ? rate * 10 : rate) / 3);
  if (rate > 0 && !["adnd", "osric", "swords-wizardry"].includes(dialect)) {
    remarks.assume("speedPerTurn", { printed: printed.trim(), speed });
  }
  return speed;
}

/** `onTwenty` is for second-edition AD&D, which rolls morale on 2d10. */
export function readMorale(field: Field, onTwenty: boolean, remarks: Remarks): number | null | undefined {
  if (NONE.test(field.value)) return null;
  const match = take(field, /^([a-z ]{4,12}\()?(\d{1,3})(?![\dd])(?: ?(?:-|to) ?(\d{1,3}))?( ?%)?\)?/i, remarks);
  if (!match) return undefined;
  const [printed, rating, figure, upTo, percent] = match;
  const morale = Number(figure);
  if (onTwenty || rating || percent || morale < 2 || Number(upTo ?? morale) > 12) {
    remarks.assume("moraleScale", { printed });
    return null;
  }
  if (upTo) remarks.assume("range", { label: field.label, printed, taken: morale });
  return morale;
}

export function readThac0(field: Field, remarks: Remarks): number | undefined {
  if (NONE.test(field.value)) return undefined;
  const [, thac0, bonus] = take(field, /^(-?\d{1,2})(?!\d)(?: ?\[ ?([-+]? ?\d{1,2}) ?\])?/, remarks) ?? [];
  if (!thac0) return undefined;
  return bonus ? signed(bonus) : flip(Number(thac0));
}

export function readBonus(field: Field, remarks: Remarks): number | undefined {
  const match = take(field, /^[-+]? ?\d{1,2}(?!\d)/, remarks);
  return match ? signed(match[0]) : undefined;
}

const SAVE = String.raw`[a-z]? ?([12]?\d)(?!\d)`;
const FIVE_SAVES = new RegExp(
  String.raw`^${Array(5).fill(SAVE).join("[ ,/]{1,3}")}(?!,(?: or)? \d)(?: ?\((?:NH|[a-z]*\s?\d+)\))?`,
  "i",
);
const SAVE_AS = /^(?:as )?(n[hm]\b|normal (?:hu)?man|[a-z][a-z-]{0,10}[:. ]{0,3}\d{1,2}(?!\d))/i;

export function readSaves(field: Field, remarks: Remarks): Partial<Pick<Monster, "saves" | "saveAs">> {
  if (NONE.test(field.value)) return {};
  if (FIVE_SAVES.test(field.value)) {
    const figures = take(field, FIVE_SAVES, remarks)?.slice(1).map(Number);
    return { saves: savesFrom(figures as unknown as SaveFigures) };
  }
  const saveAs = SAVE_AS.exec(field.value)?.[1];
  if (saveAs && unlessRefused(() => parseSaveAs(saveAs))) {
    take(field, SAVE_AS, remarks);
    return { saveAs };
  }
  // Swords & Wizardry has one save for everything.
  const one = Number(take(field, /^(?:[1-9]|1\d|20)(?![\d/])/, remarks)?.[0]);
  return one ? { saves: savesFrom([one, one, one, one, one]) } : {};
}

export function readXp(field: Field, remarks: Remarks): number | undefined {
  // A label with a stroke in it, such as CL/XP, puts a level before the award.
  const level = field.label.includes("/") ? String.raw`[^/]{1,8}/ ?` : "";
  const pattern = new RegExp(String.raw`^${level}(\d{1,3}(?:[,.]\d{3}){1,2}|\d{1,7})(?!\d)(?: ?xp)?(?: each)?`, "i");
  const award = take(field, pattern, remarks)?.[1];
  return award ? Number(award.replace(/\D/g, "")) : undefined;
}

export function readAlignment(field: Field, remarks: Remarks): string | undefined {
  return take(field, /^\p{L}[\p{L} /-]{0,40}(?<=\p{L})(?!\p{L})/u, remarks)?.[0];
}
