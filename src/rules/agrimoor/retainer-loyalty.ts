import type { Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import { TWO_D6 } from "../table/formula";
import { refuse, within } from "../table/refusal";
import type { Table } from "../table/table";
import { giveUpOffers } from "./morale-check";

const RULE = "agrimoor/retainer-loyalty";

export const retainerLoyalty: Extra = { id: RULE, slot: "extra" };

/** As with morale, the adjustment moves the score and not the roll. */
export function checkLoyalty(retainer: Creature, adjustment: number, table: Table): void {
  within("loyaltyAdjustment", adjustment, -2, 2);
  const about = { rule: RULE, who: retainer.id };
  const score = retainer.affairs.loyalty ?? refuse({ ...about, say: "loyalty.unset" });
  const total = table.roll(TWO_D6, "loyalty", null);
  const holds = total <= score + adjustment;
  table.note?.({
    ...about,
    say: holds ? "loyalty.holds" : "loyalty.fails",
    secret: true,
    tone: holds ? "good" : "bad",
    roll: { total, modifiers: [] },
    aside: { say: adjustment ? "moraleAdjusted" : "moraleScore", values: { score, signed: adjustment } },
    offers: holds ? undefined : giveUpOffers([retainer]),
  });
}
