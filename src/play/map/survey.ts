import { isHighGround } from "../../rules/agrimoor/high-ground";
import { isPastShield } from "../../rules/agrimoor/shield-arc";
import type { Weapon } from "../../rules/creature";
import { bandAt } from "../../rules/d20/range";
import { isCharge } from "../../rules/labyrinth/charge";
import { circumstancesIn } from "../../rules/map/circumstances";
import type { Circumstance } from "../../rules/ruleset/parts";
import { objectionTo } from "../../rules/table/refusal";
import type { LiveDraft } from "../draft";
import { dashOf, spanBetween, type Span } from "./measure";
import { surroundingsOf, tokenInPlay } from "./surroundings";

export function bearsOn({ only }: Pick<Circumstance, "only">, missile: boolean): boolean {
  return only !== (missile ? "melee" : "missile");
}

export function spanTo(who: string, target: string | null | undefined): Span | null {
  return target ? spanBetween(tokenInPlay(who), tokenInPlay(target)) : null;
}

function seenBetween(draft: LiveDraft, who: string, weapon: Weapon | null, target: string): (string | false | null)[] {
  const token = tokenInPlay(who);
  const span = spanTo(who, target);
  if (!token || !span) return [];
  const dash = span.inMelee && dashOf(token);
  return [
    weapon && bandAt(weapon, span.feet),
    isHighGround(span.feetAbove) && "highGround",
    isPastShield(draft, draft.creature(target), span.bearing) && "pastShield",
    dash && isCharge(dash, span.bearing) && "charge",
  ];
}

export interface Shot {
  readonly who: string;
  readonly weapon: Weapon | null;
  readonly missile: boolean;
  readonly target: string | null;
}

/** The circumstances of an attack, as far as the map and the attacker's statuses show them. */
export function detect(draft: LiveDraft, { who, weapon, missile, target }: Shot): string[] {
  // Cover is the target's. All the rest is where the attacker stands.
  const seen: unknown[] = [
    ...surroundingsOf(who).filter((id) => id !== "cover"),
    ...(target ? surroundingsOf(target).filter((id) => id === "cover") : []),
  ];
  // A target that the rules cannot read is refused when the attack is made.
  if (target) objectionTo(() => seen.push(...seenBetween(draft, who, weapon, target)));
  return circumstancesIn(draft.rules).flatMap((one) => (seen.includes(one.id) && bearsOn(one, missile) ? one.id : []));
}
