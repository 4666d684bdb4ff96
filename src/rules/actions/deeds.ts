import * as v from "valibot";
import { mustBeAble } from "../core/volley";
import { deedsDone, deedsOpenTo, feetFor, takeDeed } from "../fight/deeds";
import { isUnderWay } from "../fight/fight";
import { refuse } from "../table/refusal";
import { action, name, own, whereabouts, whereaboutsOf } from "./action";
import { provoke } from "./free-attacks";

/** Says what a creature does with its turn, and how far that lets it go. */
export const declare = action(v.object({ who: name, deed: name, whereabouts }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, command, table) {
    const creature = own(draft, command.who);
    const who = creature.id;
    const deed = deedsOpenTo(draft.rules, creature).find(({ id }) => id === command.deed);
    if (!deed) refuse({ say: "noSuchDeed", who, values: { deed: command.deed } });
    const { id, rule } = deed;
    if (!isUnderWay(draft.fight, creature)) refuse({ rule, say: "hasNoTurn", who });
    if (deedsDone(draft.rules, creature).includes(deed)) refuse({ say: "alreadyDeclared", who });
    mustBeAble(draft, creature);
    const where = whereaboutsOf(draft, command.whereabouts);
    takeDeed(draft, creature, id, where, true);
    for (const extra of draft.rules.extras) extra.deedDeclared?.(draft, creature, id, where, table);
    if (provoke(draft, { deed: id, provoker: who }, where.engaged, table)) return;
    table.note?.({ rule, say: `declares.${id}`, who, values: { feet: feetFor(deed, creature) } });
  },
});

export const pickUp = action(v.object({ who: name, item: name }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, item }, table) {
    const creature = own(draft, who);
    if (!creature.kit[item]?.dropped) refuse({ say: "notDropped", who: creature.id });
    mustBeAble(draft, creature);
    creature.kit[item] = { ...creature.kit[item], dropped: false };
    table.note?.({ rule: "labyrinth/running-away", say: "picksUpShield", who: creature.id });
  },
});
