import { pick } from "es-toolkit";
import { lifeOf } from "../data/statuses";
import type { ChassisId } from "../rules/chassis";
import { refuse } from "../rules/table/refusal";
import { DOWN, freshAffairs, type Affairs, type Creature } from "../rules/creature";
import type { Fight, Member } from "../rules/fight/fight";
import type { Ledger } from "../rules/ledger/ledger";
import { figureOfCombatant, type Figure, type KnownActor } from "./figures";
import { carriedOver } from "./carry-over";
import { surroundingsOf } from "./map/surroundings";
import { sideOfCombatant } from "./turn-order";

// Documents in, plain state out. Every piece that a rule may change is a copy that the ledger watches.

function affairsOf(actor: KnownActor, chassis: ChassisId): Affairs {
  const affairs = pick(
    actor.system._source,
    Object.keys(freshAffairs()) as Exclude<keyof Affairs, "role" | ChassisId>[],
  );
  const block = chassis !== "percentile" && actor.system._source[chassis];
  const growth = block ? { [chassis]: { level: block.level, xp: block.xp, hp: { max: block.hp.max } } } : {};
  return { ...affairs, ...growth, ...(actor.is("npc") ? { role: actor.system.role } : {}) };
}

export function creatureOf({ id, actor }: Figure, chassis: ChassisId, ledger: Ledger): Creature {
  const { profile, hp, problem } = actor.system.readings.under(chassis);
  if (!profile) refuse(problem ?? { say: "noStats", who: id });
  const statuses = [...actor.statuses].filter((status) => !(DOWN as readonly string[]).includes(status));
  const stock = actor.items.contents.flatMap((item): [string, number][] =>
    item.id && item.is("weapon", "armour", "gear") ? [[item.id, item.system.quantity]] : [],
  );
  const kit = actor.items.contents.flatMap((item): [string, Record<string, unknown>][] =>
    item.id && item.is("weapon", "armour", "gear") ? [[item.id, item.system.kit]] : [],
  );
  return {
    id,
    profile,
    vitals: ledger.track("vitals", id, {
      ...actor.system.vitals,
      hp: hp.value,
      life: lifeOf(actor),
    }),
    statuses: ledger.track("statuses", id, Object.fromEntries(statuses.map((status) => [status, true as const]))),
    stock: ledger.track("stock", id, Object.fromEntries(stock)),
    kit: ledger.track("kit", id, Object.fromEntries(kit)),
    affairs: ledger.track("affairs", id, affairsOf(actor, chassis)),
    get surroundings(): string[] {
      return surroundingsOf(id);
    },
    member: null,
  };
}

function isAttended(actor: KnownActor): boolean {
  return game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** Combatants with no actor, or no stats, stay in the tracker and take no part in the rules. */
export function fightOf(
  combat: Combat.Implementation,
  chassis: ChassisId,
  ledger: Ledger,
  enlist: (figure: Figure) => Creature,
): Fight {
  const pending = carriedOver(combat);
  const members = combat.combatants.contents.flatMap((combatant): Member[] => {
    const figure = figureOfCombatant(combatant);
    if (!combatant.id || !figure?.actor.system.readings.under(chassis).profile) return [];
    const creature = enlist(figure);
    const state = { ...combatant.system._source, side: sideOfCombatant(combatant), ...pending.get(combatant.id) };
    const member: Member = {
      id: combatant.id,
      creature,
      state: ledger.track("member", combatant.id, state),
      attended: creature.profile.role === "character" && isAttended(figure.actor),
      hidden: figure.hidden,
      defeated: combatant.defeated,
    };
    creature.member ??= member;
    return [member];
  });
  const id = combat.id ?? "";
  return {
    id,
    state: ledger.track("fight", id, combat.system._source.fight),
    members,
    carriedOff: combat.system.casualties.filter((one) => !combat.combatants.has(one.id)).map(({ side }) => side),
  };
}
