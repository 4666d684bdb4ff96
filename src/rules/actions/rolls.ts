import * as v from "valibot";
import { abilityCheck } from "../d20/ability-check";
import { isAlwaysMagic, SAVES } from "../d20/saves";
import { ABILITIES } from "../d20/scores";
import { refuse } from "../table/refusal";
import { action, modifiers, name, own } from "./action";

export const save = action(
  v.object({ who: name, save: v.picklist(SAVES), magic: v.optional(v.boolean()), modifiers }),
  {
    concerns: ({ who }) => ({ creatures: [who] }),
    run(draft, command, table) {
      const call = { ...command, magic: command.magic ?? isAlwaysMagic(command.save) };
      const creature = own(draft, command.who);
      if (!draft.rules.chassis.save) refuse({ say: "noSaves" });
      draft.rules.chassis.save(draft, creature, call, table);
    },
  },
);

export const abilityCheckAction = action(v.object({ who: name, ability: v.picklist(ABILITIES), modifiers }), {
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, command, table) {
    abilityCheck(own(draft, command.who), command.ability, command.modifiers, table);
  },
});
