import { pickBy } from "es-toolkit";
import type { ServiceRecord } from "../../data/actor/service";
import { replacing } from "../../platform/replace";
import type { Command } from "../../rules/actions";
import { figureOf } from "../figures";
import { DISPOSITION_SIDES, sideOfCombatant } from "../turn-order";
import { combatantsFor, type Npc } from "./retinue";

/** The side that a combatant belongs on, or undefined for that of its token's disposition. */
export type SideFor = (combatant: Combatant.Implementation) => string | undefined;

export function recordOf(actor: Npc): ServiceRecord {
  const { actorLink, disposition } = actor.prototypeToken;
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens();
  return {
    employer: "",
    lentTo: [],
    prototypeToken: { actorLink, disposition },
    tokens: tokens.map(({ uuid, disposition }) => ({ uuid, disposition })),
    sides: combatantsFor(actor).map((one) => ({ combatant: one.uuid, side: sideOfCombatant(one) })),
    crowd: null,
  };
}

function ownershipBefore(actor: Npc, { lentTo }: ServiceRecord): Record<string, number> {
  const levels = { ...actor.ownership, ...Object.fromEntries(lentTo.map(({ user, level }) => [user, level])) };
  return pickBy(levels, (level) => level !== null) as Record<string, number>;
}

async function setDispositions(actor: Npc, wanted: (uuid: string) => number): Promise<void> {
  for (const token of actor.getDependentTokens()) {
    const disposition = wanted(token.uuid) as CONST.TOKEN_DISPOSITIONS;
    if (token.disposition !== disposition) await token.update({ disposition });
  }
}

/** Befriends the party and hands it to its employer's players. With no employer it is dismissed, and neutral. */
export async function serve(actor: Npc, record: ServiceRecord, employerId: string | null): Promise<SideFor> {
  const employer = figureOf(employerId ?? "")?.actor;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const disposition = employerId ? FRIENDLY : NEUTRAL;
  const ownership = ownershipBefore(actor, record);
  const players = game.users.filter((user) => !user.isGM && Boolean(employer?.testUserPermission(user, "OWNER")));
  const lentTo = players.map(({ id }) => ({ user: id, level: ownership[id] ?? null }));
  for (const { id } of players) ownership[id] = CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  await actor.update({
    ...replacing("ownership", ownership),
    prototypeToken: { actorLink: true, disposition },
    system: { service: { ...record, employer: actor.system.employer, lentTo } },
  });
  await setDispositions(actor, () => disposition);
  return ({ parent }) => {
    const leader = employer && combatantsFor(employer).find((one) => one.parent === parent);
    return leader && sideOfCombatant(leader);
  };
}

/** Puts back all that service changed. */
export async function restore(actor: Npc, record: ServiceRecord): Promise<SideFor> {
  const { prototypeToken, tokens, sides } = record;
  await setDispositions(actor, (id) => (tokens.find(({ uuid }) => uuid === id) ?? prototypeToken).disposition);
  await actor.update({
    ...replacing("ownership", ownershipBefore(actor, record)),
    prototypeToken: { ...prototypeToken, ...(record.crowd ? { actorLink: true } : {}) },
    system: { service: null },
  } as Actor.UpdateData);
  return ({ uuid }) => sides.find(({ combatant }) => combatant === uuid)?.side;
}

/** The commands that would put these combatants where they belong. */
export function changesOfSide(combatants: readonly Combatant.Implementation[], sideFor: SideFor): Command[] {
  return combatants.flatMap((combatant) => {
    const { id, parent, token, actor } = combatant;
    const side = sideFor(combatant) ?? DISPOSITION_SIDES[(token ?? actor?.prototypeToken)?.disposition ?? -1];
    const moves = id && parent?.id && side !== sideOfCombatant(combatant);
    return moves ? [{ kind: "editMembers" as const, combat: parent.id ?? "", members: [id], side }] : [];
  });
}
