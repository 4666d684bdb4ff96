import { mapValues } from "es-toolkit";
import { fightWith } from "../../../data/actor/in-force";
import { rulesFor } from "../../../data/settings";
import type { KnownActor } from "../../../play/figures";
import { labelFor, signed, t } from "../../../play/words";
import { USUAL_BEST_AC, type ArmourCount } from "../../../rules/asu/armour";
import { TOP_LEVEL } from "../../../rules/asu/classes";
import { hitPointDice } from "../../../rules/asu/hit-points";
import { levelToRoll } from "../../../rules/creation/growth";
import { classDieOf, PACES, saveTarget, type ClassDieStats } from "../../../rules/asu/stats";
import { d20Of, type Profile } from "../../../rules/creature";
import { UNARMOURED } from "../../../rules/d20/armour-class";
import { objectionTo } from "../../../rules/table/refusal";
import { d20Figures } from "../actor-figures";
import { entry, figureEntry, type Entry, type Subject } from "../entries";
import { itemsOf } from "../items-of";

/** A select for a field of the class-die block. */
export function selectIn(document: Subject, field: string, values: readonly string[]): Entry {
  const choices = Object.fromEntries(values.map((value) => [value, t(`Choice.${field}.${value}`)]));
  return { ...entry(document, `classDie.${field}`), choices };
}

function capWords({ cap, lostToCap, ac }: ArmourCount): string | null {
  if (cap === null) return null;
  if (lostToCap > 0) return t("ClassDie.overCap", { cap, total: ac + lostToCap, lost: lostToCap });
  return t(ac === cap ? "ClassDie.atCap" : "ClassDie.underCap", { cap, room: cap - ac });
}

function heavyWords({ heavyWorn, heavyGained }: ArmourCount): string | null {
  if (heavyWorn === 0) return null;
  const values = { worn: heavyWorn, gained: heavyGained, penalty: signed(-heavyGained) };
  return t(heavyGained > 0 ? "ClassDie.heavy" : "ClassDie.heavyIdle", values);
}

function armourLines(armour: ArmourCount): object {
  const sources = armour.sources.map(({ label, value }) => `${signed(value)} ${labelFor("Modifier", label)}`);
  return {
    ac: armour.ac,
    sources: [t("ClassDie.base", { base: UNARMOURED }), ...sources],
    cap: capWords(armour),
    heavy: heavyWords(armour),
    rare: armour.ac > USUAL_BEST_AC && t("ClassDie.rare", { ac: USUAL_BEST_AC }),
  };
}

/** The button that rolls hit points, and how it will roll them. */
function growthLines(actor: KnownActor, { die, xp, nextXp }: ClassDieStats, conModifier: number): object | null {
  const block = actor.system._source.classDie;
  if (die === null || !block || actor.pack || !actor.isOwner) return null;
  const level = levelToRoll(block);
  if (level > TOP_LEVEL) return { how: t("ClassDie.atTop", { level: TOP_LEVEL }) };
  const { count, keep = "one" } = hitPointDice(die, conModifier);
  const rises = level > block.level;
  return {
    level,
    label: t(rises ? "ClassDie.levelUp" : "ClassDie.rollHp", { level }),
    due: !rises || (nextXp !== null && xp >= nextXp),
    how: t(`ClassDie.keep.${keep}`, { count, die, con: signed(conModifier) }),
  };
}

export function classDieLines(actor: KnownActor, profile: Profile): Record<string, unknown> {
  const creature = { id: actor.uuid, profile };
  const [d20, stats] = [d20Of(creature), classDieOf(creature)];
  let target: number = saveTarget.choices[0];
  objectionTo(() => (target = rulesFor(fightWith(actor)).option(saveTarget)));
  const figures = d20Figures(actor, { ...d20, saves: mapValues(d20.saves, () => target) }, "classDie");
  const [item] = itemsOf(actor, "class");
  return {
    // The shared stat block is left with the lines that belong to no chassis.
    figures: actor.is("npc") ? null : figures,
    class: item && { id: item.id, name: item.name, nextXp: stats.nextXp },
    die: {
      figures,
      target,
      sides: stats.die,
      hitDice: entry(actor, "classDie.hitDice"),
      award: actor.is("npc") && figureEntry(entry(actor, "classDie.award"), actor.system.award),
      pace: selectIn(actor, "pace", PACES),
      armour: armourLines(stats.armour),
      growth: growthLines(actor, stats, d20.modifiers.con),
    },
  };
}
