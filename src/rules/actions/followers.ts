import * as v from "valibot";
import { hiring, hiringModifiers, makeOffer, mostRetainers, type Terms } from "../agrimoor/hiring";
import { checkLoyalty, retainerLoyalty } from "../agrimoor/retainer-loyalty";
import { helplessness } from "../core/condition";
import { DISMISSED, employerOf, OWN_MASTER } from "../core/service";
import type { Creature } from "../creature";
import { promote as promoteRetainer, stable } from "../labyrinth/stable";
import type { Part } from "../ruleset/parts";
import { refuse } from "../table/refusal";
import { demur } from "../world";
import { action, creatures, gmOnly, name, names, own, mustBeInForce, type Draft } from "./action";

function mustBeLivingRetainer({ id, affairs, vitals }: Creature, { id: rule }: Part): void {
  if (affairs.role !== "retainer" || affairs.employer === OWN_MASTER)
    refuse({ rule, say: "service.notRetainer", who: id });
  if (vitals.life === "dead") refuse({ rule, say: "service.dead", who: id });
}

function mustBeAbleToDeal(draft: Draft, employer: Creature, candidate: Creature): void {
  const rule = hiring.id;
  if (employer.profile.role !== "character") refuse({ rule, say: "hiring.notCharacter", who: employer.id });
  if (candidate.profile.role === "character") refuse({ rule, say: "hiring.notNpc", who: candidate.id });
  if (employerOf(candidate.affairs)) refuse({ rule, say: "hiring.taken", who: candidate.id });
  for (const one of [employer, candidate]) {
    const status = helplessness(draft, one);
    if (status) refuse({ rule, say: "hiring.helpless", who: one.id, values: { status } });
  }
}

/** Leave covers every objection at once, so a player's request says all that the GM has to weigh. */
function seekLeave(draft: Draft, employer: Creature, candidate: Creature, terms: Terms, count: number): void {
  const most = mostRetainers(employer);
  const full = count >= most;
  if (draft.byGm && !full) return;
  const say = draft.byGm ? "hiring.full" : full ? "hiring.askFull" : "hiring.ask";
  const values = { signed: terms.generosity, reputation: String(terms.reputation).replace("-", "−"), count, most };
  demur(draft, { rule: hiring.id, say, who: employer.id, whom: candidate.id, values, waiver: "ask" });
}

export const hire = action(
  v.object({
    who: name,
    candidate: name,
    generosity: v.optional(v.number(), 0),
    reputation: v.optional(v.number(), 0),
    /** The hirer's present retainers, as the acting client found them. */
    retinue: v.optional(names, () => []),
  }),
  {
    undoable: true,
    concerns: ({ who, candidate }) => ({ creatures: [who, candidate] }),
    run(draft, command, table) {
      mustBeInForce(draft, hiring.id);
      const employer = own(draft, command.who);
      const candidate = draft.creature(command.candidate);
      mustBeAbleToDeal(draft, employer, candidate);
      const modifiers = hiringModifiers(draft.rules, employer, command);
      const serving = creatures(draft, command.retinue).filter(
        ({ affairs, vitals }) => employerOf(affairs) === employer.id && vitals.life !== "dead",
      );
      seekLeave(draft, employer, candidate, command, serving.length);
      makeOffer(employer, candidate, modifiers, table);
    },
  },
);

const aboutOne = v.object({ who: name });

function concerns({ who }: { who: string }): { creatures: string[] } {
  return { creatures: [who] };
}

export const clearIllWill = action(aboutOne, {
  undoable: true,
  concerns,
  run(draft, { who }, table) {
    gmOnly(draft);
    const { id, affairs } = draft.creature(who);
    if (affairs.illWill === 0) refuse({ rule: hiring.id, say: "hiring.noIllWill", who: id });
    affairs.illWill = 0;
    table.note?.({ rule: hiring.id, say: "hiring.forgiven", who: id });
  },
});

export const dismiss = action(aboutOne, {
  undoable: true,
  concerns,
  run(draft, { who }, table) {
    const { id, affairs } = own(draft, who);
    if (!employerOf(affairs)) refuse({ say: "service.unemployed", who: id });
    Object.assign(affairs, { employer: DISMISSED, loyalty: null });
    table.note?.({ say: "service.dismissed", who: id });
  },
});

export const loyalty = action(v.object({ who: name, adjustment: v.optional(v.number(), 0) }), {
  undoable: true,
  concerns,
  run(draft, { who, adjustment }, table) {
    mustBeInForce(draft, retainerLoyalty.id);
    gmOnly(draft);
    const retainer = draft.creature(who);
    mustBeLivingRetainer(retainer, retainerLoyalty);
    checkLoyalty(retainer, adjustment, table);
  },
});

/** agrimoor/npc-death speaks of promotion too, so it needs no part. */
export const promote = action(aboutOne, {
  undoable: true,
  concerns,
  run(draft, { who }, table) {
    const retainer = own(draft, who);
    mustBeLivingRetainer(retainer, stable);
    if (!draft.byGm) demur(draft, { rule: stable.id, say: "service.askPromotion", who: retainer.id, waiver: "ask" });
    promoteRetainer(retainer, table);
  },
});
