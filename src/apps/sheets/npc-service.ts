import { inForce } from "../../data/actor/in-force";
import { figureOf } from "../../play/figures";
import { signed, t } from "../../play/words";
import { TROOP_TYPES, troopMorale } from "../../rules/agrimoor/mercenary-morale";
import { retainerLoyalty } from "../../rules/agrimoor/retainer-loyalty";
import { employerOf } from "../../rules/core/service";
import { sumOf } from "../../rules/table/note";
import { choiceEntry, entry } from "./entries";

/** What a retainer's stat block has in place of morale. */
export function serviceLines(actor: Actor.OfType<"npc">): object | null {
  if (actor.system.role !== "retainer") return null;
  const employerId = employerOf(actor.system) ?? "";
  const employerName = figureOf(employerId)?.name ?? t(employerId ? "Followers.employerGone" : "Followers.nobody");
  const characters = actor.pack ? [] : game.actors.filter((one) => one.is("character"));
  const choices = {
    "": t("Followers.nobody"),
    [employerId]: employerName,
    ...Object.fromEntries(characters.map(({ uuid, name }) => [uuid, name])),
  };
  return {
    byGm: game.user.isGM,
    employer: { ...entry(actor, "employer"), value: employerId, choices },
    employerName,
    loyalty: entry(actor, "loyalty"),
    mayCheck: game.user.isGM && !actor.pack && inForce(actor, retainerLoyalty),
    mayPromote: actor.isOwner && !actor.pack,
  };
}

export function troopLines(actor: Actor.OfType<"npc">): object | null {
  if (!actor.system.isTroop) return null;
  const type = { ...choiceEntry(actor, "troop.type", TROOP_TYPES), label: t("Field.troop") };
  const morale = troopMorale(actor.system.troop);
  if (!morale) return { type };
  const { terms, score } = morale;
  const sum = terms.map(({ label, value }, at) => `${at ? signed(value) : value} ${t(`Modifier.${label}`)}`).join(" ");
  return {
    type,
    traits: ["mounted", "elite", "fanatic"].map((trait) => entry(actor, `troop.${trait}`)),
    conditions: entry(actor, "troop.conditions"),
    score,
    sum: sumOf(terms) === score ? sum : t("Followers.heldTo", { sum, score }),
  };
}
