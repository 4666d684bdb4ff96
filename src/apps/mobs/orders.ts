import { attacksAt, boonsOf } from "../../play/declare";
import type { Command } from "../../rules/actions";
import { bandAt } from "../../rules/d20/range";
import { routineOf, usualRoutine, type Routine } from "../../rules/mobs/routine";
import { aimsFrom, byNumbers, spread, SPLITS } from "../../rules/mobs/split";
import type { Allotment, Attacker, Split } from "../../rules/mobs/split";
import type { Modifier } from "../../rules/table/note";
import { bonusIn } from "../dialogs/roll-form";
import { armsOf, type Arm, type Fighter, type Muster } from "./muster";

interface Armed extends Attacker {
  readonly routine: Routine<Arm>;
}

/** What the dialog's fields come to. */
export interface Orders {
  readonly split: Split;
  readonly attackers: readonly Armed[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly modifiers: Modifier[];
}

/** With the weapon named, or if it has none such, its usual routine. */
export function routineFor(fighter: Fighter, weapon?: unknown): Routine<Arm> {
  const arms = armsOf(fighter);
  const named = arms.find(({ item }) => item.id === weapon);
  return named ? routineOf(named) : usualRoutine(arms, fighter.creature.profile.role);
}

function armed(muster: Muster, fighter: Fighter, routine: Routine<Arm>, targets: readonly string[]): Armed {
  const spans = muster.spansFrom(fighter);
  const missile = routine.missile[0]?.item.system.weapon;
  const reaches = targets.map((target) => {
    const span = spans.get(target);
    const inRange = Boolean(missile && span && bandAt(missile, span.feet) !== "beyondRange");
    return { target, feet: span?.feet ?? null, adjacent: span?.inMelee ?? false, inRange };
  });
  return { id: fighter.ref, routine, reaches };
}

export function ordersIn(muster: Muster, answer: FormData): Orders {
  const split = SPLITS.find((one) => one === answer.get("split")) ?? "evenly";
  const numbers = new Map(muster.foes.map(({ ref }) => [ref, Number(answer.get(`on ${ref}`))]));
  const ticked = answer.getAll("foe");
  const targets = [...numbers].flatMap(([ref, number]) =>
    (split === "numbers" ? number > 0 : ticked.includes(ref)) ? ref : [],
  );
  const attackers = Object.entries(muster.kinds).flatMap(([kind, fighters]) =>
    fighters
      .slice(0, Number(answer.get(`count ${kind}`)))
      .map((fighter) => armed(muster, fighter, routineFor(fighter, answer.get(`with ${kind}`)), targets)),
  );
  return { split, attackers, numbers, modifiers: bonusIn(answer) };
}

/** Null when it is left to the dice. */
export function allot({ split, attackers, numbers }: Orders): Allotment | null {
  if (split === "random") return null;
  return split === "numbers" ? byNumbers(attackers, numbers) : spread(attackers, split);
}

/** One who has nobody in reach is declared with no aims, so that the card says why it was left out. */
export function attacksFor({ draft }: Muster, orders: Orders, allotted: Allotment): Command<"attack">["attacks"] {
  return orders.attackers.flatMap((attacker) => {
    const { id: who, routine } = attacker;
    const reach = allotted.get(who);
    if (!reach) return orders.split === "numbers" ? [] : { who, weapon: null };
    const shoots =
      routine.missile.length > 0 && (routine.melee.length === 0 || (reach.feet !== null && !reach.adjacent));
    const weapons = (shoots ? routine.missile : routine.melee).map(({ item }) => item);
    const choices = {
      targets: aimsFrom(attacker, reach, orders.split),
      thrown: shoots,
      modifiers: orders.modifiers,
      // The split gives each attacker one target.
      boon: boonsOf(who, draft).find((boon) => boon === "doubleDamage"),
    };
    return (weapons.length > 0 ? weapons : [null]).flatMap((weapon) => attacksAt(draft, who, weapon, choices));
  });
}
