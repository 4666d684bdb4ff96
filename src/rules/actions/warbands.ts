import * as v from "valibot";
import { ABILITIES } from "../d20/scores";
import { modify } from "../table/note";
import { within } from "../table/refusal";
import { manaOf, setMana } from "../warbands/casting";
import { attributeFor, noteCritical, percentileOf, rollCheck, targetFor } from "../warbands/check";
import { MOST_FATIGUE, setFatigue } from "../warbands/fatigue";
import { isSkill, SKILLS } from "../warbands/stats";
import { action, modifiers, name, own } from "./action";

export const MOST_DIFFICULTY = 500;

const skillCheck = action(
  v.object({
    who: name,
    /** A skill, or an attribute to roll with no training. */
    test: v.picklist([...SKILLS, ...ABILITIES]),
    difficulty: v.optional(v.number(), 0),
    modifiers,
  }),
  {
    concerns: ({ who }) => ({ creatures: [who] }),
    run(draft, { who, test, difficulty, modifiers: others }, table) {
      const creature = own(draft, who);
      const parts = isSkill(test)
        ? targetFor(creature, attributeFor(creature, test), test)
        : targetFor(creature, test, null);
      modify(parts, "difficulty", -within("difficulty", difficulty, -MOST_DIFFICULTY, MOST_DIFFICULTY));
      const saying = { say: "skillCheck", values: { term: isSkill(test) ? `AFFRAY.Modifier.skill.${test}` : test } };
      noteCritical(creature, rollCheck(creature, [...parts, ...others], saying, table), "check", table);
    },
  },
);

const fatigue = action(v.object({ who: name, level: v.number() }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, level }, table) {
    const creature = own(draft, who);
    percentileOf(creature);
    setFatigue(creature, within("fatigue", level, 0, MOST_FATIGUE), table);
  },
});

const mana = action(v.object({ who: name, left: v.number() }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, left }, table) {
    const creature = own(draft, who);
    const max = percentileOf(creature).maxMana;
    const values = { before: manaOf(creature), after: within("mana", left, 0, max), max };
    if (values.before === left) return;
    setMana(creature, left);
    const aside = { say: "mana.change", who: creature.id, values };
    table.note?.({ say: "mana.set", who: creature.id, aside, secret: creature.profile.role !== "character" });
  },
});

export const WARBANDS_ACTIONS = { skillCheck, fatigue, mana };
