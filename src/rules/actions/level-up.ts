import * as v from "valibot";
import { growTo } from "../creation/level-up";
import { action, figure, name, own } from "./action";

/** It names the level to roll for, so that a double click gains only one. */
export const levelUp = action(v.object({ who: name, level: figure }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, level }, table) {
    growTo(draft, own(draft, who), level, table);
  },
});
