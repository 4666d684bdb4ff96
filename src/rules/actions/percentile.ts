import * as v from "valibot";
import { modify } from "../table/note";
import { within } from "../table/refusal";
import { manaOf, setMana } from "../warbands/casting";
import { noteCritical, percentileOf, rollCheck } from "../warbands/check";
import { MOST_FATIGUE, setFatigue } from "../warbands/fatigue";
import { MOST_DIFFICULTY, targetOfTest, termFor } from "../warbands/skills";
import { ATTRIBUTES, SKILLS } from "../warbands/stats";
import { action, modifiers, name, names, own } from "./action";

export const skillCheck = action(
  v.object({
    who: name,
    test: v.picklist([...SKILLS, ...ATTRIBUTES]),
    difficulty: v.optional(v.number(), 0),
    circumstances: v.optional(names, () => []),
    modifiers,
  }),
  {
    concerns: ({ who }) => ({ creatures: [who] }),
    run(draft, { who, test, difficulty, circumstances, modifiers: others }, table) {
      const creature = own(draft, who);
      const parts = targetOfTest(draft, creature, test, circumstances);
      modify(parts, "difficulty", -within("difficulty", difficulty, -MOST_DIFFICULTY, MOST_DIFFICULTY));
      const saying = { say: "skillCheck", values: { term: termFor(test) } };
      noteCritical(creature, rollCheck(creature, [...parts, ...others], saying, table), "check", table);
    },
  },
);

export const fatigue = action(v.object({ who: name, level: v.number() }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, level }, table) {
    const creature = own(draft, who);
    percentileOf(creature);
    setFatigue(creature, within("fatigue", level, 0, MOST_FATIGUE), table);
  },
});

export const mana = action(v.object({ who: name, left: v.number() }), {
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
