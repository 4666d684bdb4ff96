import * as v from "valibot";
import { abilityCheck } from "../d20/ability-check";
import { isAlwaysMagic, rollSave, SAVES } from "../d20/saves";
import { ABILITIES } from "../d20/scores";
import { action, modifiers, name, own } from "./action";

export const save = action(
  v.object({ who: name, save: v.picklist(SAVES), magic: v.optional(v.boolean()), modifiers }),
  {
    concerns: () => ({}),
    run(draft, command, table) {
      rollSave(own(draft, command.who), { ...command, magic: command.magic ?? isAlwaysMagic(command.save) }, table);
    },
  },
);

export const abilityCheckAction = action(v.object({ who: name, ability: v.picklist(ABILITIES), modifiers }), {
  concerns: () => ({}),
  run(draft, command, table) {
    abilityCheck(own(draft, command.who), command.ability, command.modifiers, table);
  },
});
