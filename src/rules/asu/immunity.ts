import type { Assault } from "../core/blows";
import type { Strike } from "../core/situation";
import type { Extra } from "../ruleset/parts";
import type { Note } from "../table/note";
import { sharedTag } from "./tags";

const RULE = "asu/immunity";

/** It is no part of the attack's situation, which a player is shown before the attack is made. */
function foils({ attacker, weapon, target }: Assault & Pick<Strike, "target">): Note | null {
  if (!weapon || !target) return null;
  const tag = sharedTag(weapon.tags ?? [], target.profile.immunities);
  if (tag === undefined) return null;
  const values = { item: weapon.name, tag };
  return { rule: RULE, say: "immune", who: attacker.id, whom: target.id, values, tone: "bad" };
}

export const immunity: Extra = { id: RULE, slot: "extra", foils };
