import { MORALE_TRIGGERS, STANCES } from "../../rules/fight/fight";
import type { Ruleset } from "../../rules/ruleset/ruleset";
import { choice, flag, group, groupOrBlank, jsonOrBlank, list, text, whole, wholeOrBlank } from "../fields";

function rollsFields() {
  return list(group({ group: text(), total: whole(), tiebreaks: list(whole()) }));
}

function roundFields() {
  const { ArrayField } = foundry.data.fields;
  const blank = { required: true, nullable: true, initial: null } as const;
  return groupOrBlank({
    number: whole(1),
    surprise: flag(),
    rolls: rollsFields(),
    steps: new ArrayField(group({ groups: list(text()), tied: flag() }), { ...blank }),
    at: whole(),
    opened: list(text()),
    done: list(text()),
    carried: new ArrayField(text(), { ...blank }),
  });
}

function combatFields() {
  const roller = new foundry.data.fields.StringField({ required: true, nullable: true, blank: false, initial: null });
  return {
    /** Fixed when the fight begins, so that a change of settings leaves it alone. */
    ruleset: jsonOrBlank<Ruleset>(),
    fight: group({
      sides: list(
        group({
          id: text(),
          name: text(),
          stance: choice(STANCES),
          surpriseModifier: whole(),
          roller,
          air: wholeOrBlank(),
        }),
      ),
      round: roundFields(),
      earlier: roundFields(),
      later: roundFields(),
      early: rollsFields(),
      morale: list(group({ side: text(), fired: list(choice(MORALE_TRIGGERS)), due: list(choice(MORALE_TRIGGERS)) })),
    }),
    /** The slain, remembered because GMs clear their tokens away and morale must still count them. */
    casualties: list(group({ id: text(), side: text() })),
    revision: whole(0, { min: 0 }),
  };
}

export class CombatModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatFields>,
  Combat.Implementation
> {
  static override defineSchema(): ReturnType<typeof combatFields> {
    return combatFields();
  }
}
