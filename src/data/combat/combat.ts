import { NPC_ROLES } from "../../rules/creature";
import { MORALE_TRIGGERS, STANCES } from "../../rules/fight/fight";
import type { Ruleset } from "../../rules/ruleset/ruleset";
import { FATES } from "../../rules/spoils/losses";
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

function lostFields() {
  return list(
    group({
      id: text(),
      ref: text(),
      name: text(),
      side: text(),
      role: choice([...NPC_ROLES, "character"]),
      hidden: flag(),
      award: whole(0, { min: 0 }),
      fate: choice(FATES),
    }),
  );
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
    casualties: lostFields(),
    /** The others who fell or were routed, whom only the card after the fight counts. */
    beaten: lostFields(),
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
