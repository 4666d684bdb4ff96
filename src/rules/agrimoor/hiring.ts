import { d20Of, type Creature } from "../creature";
import { narrowModifier } from "../d20/scores";
import { option } from "../ruleset/options";
import type { Extra, Rules } from "../ruleset/parts";
import { TWO_D6 } from "../table/formula";
import { modify, sumOf, type Modifier } from "../table/note";
import { within } from "../table/refusal";
import type { Table } from "../table/table";

const RULE = "agrimoor/hiring";

export const hiringCharisma = option("hiringCharisma", "modifier", "reaction");

export const hiring: Extra = { id: RULE, slot: "extra", requires: ["smallHitPoints"], options: [hiringCharisma] };

export interface Terms {
  readonly generosity: number;
  readonly reputation: number;
}

function charismaOf(creature: Pick<Creature, "id" | "profile">): number {
  return d20Of(creature).modifiers.cha;
}

export function mostRetainers(employer: Pick<Creature, "id" | "profile">): number {
  return 4 + charismaOf(employer);
}

export function hiringModifiers(rules: Rules, employer: Creature, { generosity, reputation }: Terms): Modifier[] {
  const charisma = charismaOf(employer);
  const modifiers = modify(
    [],
    "cha",
    rules.option(hiringCharisma) === "reaction" ? narrowModifier(charisma) : charisma,
  );
  modify(modifiers, "generosity", within("generosity", generosity, -2, 2));
  modify(modifiers, "reputation", within("reputation", reputation, -2, 0));
  return modify(modifiers, "illWill", -employer.affairs.illWill);
}

function reactionTo(total: number): "illWill" | "refused" | "again" | "accepted" | "eager" {
  if (total <= 2) return "illWill";
  if (total <= 5) return "refused";
  if (total <= 8) return "again";
  return total <= 11 ? "accepted" : "eager";
}

const TONES = { illWill: "bad", refused: "bad", again: undefined, accepted: "good", eager: "good" } as const;

/** Rolls until the candidate's mind is made up. */
export function makeOffer(employer: Creature, candidate: Creature, modifiers: Modifier[], table: Table): void {
  const parties = { rule: RULE, who: employer.id, whom: candidate.id };
  table.note?.({ ...parties, say: "hiring.offer" });
  let reaction: ReturnType<typeof reactionTo>;
  do {
    const total = table.roll(TWO_D6, "hiring", employer) + sumOf(modifiers);
    reaction = reactionTo(total);
    table.note?.({ ...parties, say: `hiring.${reaction}`, tone: TONES[reaction], roll: { total, modifiers } });
  } while (reaction === "again");

  if (reaction === "illWill") employer.affairs.illWill++;
  if (reaction !== "accepted" && reaction !== "eager") return;
  const loyalty = 7 + charismaOf(employer) + (reaction === "eager" ? 1 : 0);
  Object.assign(candidate.affairs, { role: "retainer", employer: employer.id, loyalty });
  const aside = { say: "hiring.loyalty", who: candidate.id, values: { loyalty } };
  table.note?.({ rule: RULE, say: "hiring.serves", who: candidate.id, whom: employer.id, aside });
}
