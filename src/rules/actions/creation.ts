import * as v from "valibot";
import { throwGain } from "../creation/level-up";
import { vocationNamed } from "../creation/vocations";
import { ABILITIES, modifierFor } from "../d20/scores";
import { refuse } from "../table/refusal";
import type { Roller } from "../table/table";
import { action, figure, name, own, type Draft } from "./action";

// These only roll. The character may not exist yet, so `who` is any creature of the player's, and makes the dice theirs.

const THREE_D6 = { count: 3, sides: 6 };
const newcomer = { name, who: v.optional(name) };

function rollerFor(draft: Draft, who: string | undefined): Roller {
  return who === undefined ? null : own(draft, who);
}

export const rollScores = action(v.object(newcomer), {
  open: true,
  concerns: () => ({}),
  run(draft, command, table) {
    if (draft.rules.chassis.id === "percentile") refuse({ say: "creation.notRolled" });
    const roller = rollerFor(draft, command.who);
    table.gather?.(ABILITIES.map(() => ({ dice: THREE_D6, purpose: "score", roller })));
    table.note?.({ say: "creation.scores", values: { name: command.name } });
    for (const term of ABILITIES) {
      const total = table.roll(THREE_D6, "score", roller);
      table.note?.({ say: "creation.score", values: { term }, roll: { total, modifiers: [] } });
    }
  },
});

/** First hit points, and the coins left over from buying a kit. */
export const rollFortune = action(v.object({ ...newcomer, vocation: name, con: figure }), {
  open: true,
  concerns: () => ({}),
  run(draft, command, table) {
    const roller = rollerFor(draft, command.who);
    const gain = vocationNamed(draft.rules, command.vocation).class?.firstHp(modifierFor(command.con));
    if (gain) {
      const { hp, roll } = throwGain(gain, roller, table);
      table.note?.({ rule: gain.rule, say: "creation.hp", values: { name: command.name, hp }, roll });
    }
    const gold = table.roll(THREE_D6, "gold", roller);
    table.note?.({ say: "creation.gold", values: { name: command.name, gold }, roll: { total: gold, modifiers: [] } });
  },
});
