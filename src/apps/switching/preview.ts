import { blockOf } from "../../data/chassis/blocks";
import { labelFor, signed, t } from "../../play/words";
import type { ChassisId } from "../../rules/chassis";
import { ABILITIES } from "../../rules/d20/scores";
import type { Step, Subject } from "./plan";

type Figure = string | number | boolean | null | undefined;

const CREATURE = ["hitDice", "level", "hp.max", "hp.value", "printed.ac", "printed.dr", "printed.difficulty"];
const ITEM = ["damage", "attackBonus", "damageBonus", "bonus", "dr", "formula", "hitDie", "die", "armourCap"];
const FLAGS = ["finesse", "twoHanded", "heavy"];
const SIGNED = ["attackBonus", "damageBonus", "bonus"];

function figureAt(block: object, path: string): Figure {
  return foundry.utils.getProperty(block, path) as Figure;
}

function worded(block: object, path: string): string | [] {
  const figure = figureAt(block, path);
  if (path === "damage" && figure === "") return t("Convert.classDie");
  if (!figure && (figure !== 0 || SIGNED.includes(path))) return [];
  const value = SIGNED.includes(path) ? signed(Number(figure)) : String(figure);
  return t(`Convert.figure.${path.replace(/.*\./, "")}`, { value });
}

function creatureWords(block: object, classed: boolean): string[] {
  const scores = ABILITIES.map((id) => {
    const score = figureAt(block, `scores.${id}`) ?? figureAt(block, `attributes.${id}`);
    return `${t(`Sheet.short.${id}`)}\u00a0${String(score)}`;
  });
  const training = Object.entries((block as { training?: Record<string, number> }).training ?? {});
  const unused = !classed && "hitDice" in block ? "level" : "hitDice";
  return [
    ...CREATURE.filter((path) => path !== unused).flatMap((path) => worded(block, path)),
    scores.join(" "),
    training.flatMap(([skill, value]) => (value > 0 ? `${labelFor("Term", skill)}\u00a0${value}` : [])).join(", "),
  ];
}

function hasClass(subject: Subject): boolean {
  return subject instanceof Actor && subject.items.some((item) => item.is("class"));
}

function inWords(subject: Subject, block: object | null): string {
  if (!block) return t("Tracker.noStats");
  if (subject instanceof Actor) return creatureWords(block, hasClass(subject)).filter(Boolean).join(" · ");
  const idle = subject.is("spell", "ability", "gear") && subject.system.effect === "none";
  const paths = [...(idle ? [] : ITEM), ...FLAGS, ...(subject.is("spell") ? ["mana", "difficulty"] : [])];
  return paths.flatMap((path) => worded(block, path)).join(" · ");
}

/** A line for each step that there is anything to say about. A token's items go without saying. */
export function previewRows(steps: readonly Step[], to: ChassisId): object[] {
  const carriers = new Set(steps.map(({ subject }) => subject));
  return steps.flatMap(({ subject, from, block }) => {
    const item = subject instanceof Item ? subject : null;
    const inherited = item?.actor?.token?.baseActor?.items.has(item.id ?? "");
    if (item && (!item.lacksStats(to) || (inherited && steps.length > 1))) return [];
    const token = subject instanceof Actor ? subject.token : null;
    const needsClass = subject instanceof Actor && subject.is("character") && to !== "percentile" && !hasClass(subject);
    return {
      name: token?.name ?? subject.name,
      owner: item?.actor && !carriers.has(item.actor as Subject) ? item.actor.name : null,
      inner: token !== null || carriers.has(item?.actor as Subject),
      before: from ? inWords(subject, blockOf(subject.system as never, from)) : "",
      after: inWords(subject, block),
      remark: needsClass ? t("Convert.pickClass") : null,
    };
  });
}
