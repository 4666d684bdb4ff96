import { range } from "es-toolkit";
import type { Command } from "../rules/actions";
import type { Modifier } from "../rules/table/note";
import { act, type ActOptions } from "./act";
import { refOf } from "./figures";

/** What a person may choose in the attack dialog. A plain click leaves all of it out. */
export interface AttackChoices extends ActOptions {
  readonly targets?: readonly string[] | undefined;
  readonly thrown?: boolean | undefined;
  readonly circumstances?: readonly string[] | undefined;
  readonly modifiers?: Modifier[] | undefined;
  readonly damageModifiers?: Modifier[] | undefined;
}

/** The tokens that this user is targeting. */
export function targetRefs(): string[] {
  return [...game.user.targets].map((token) => token.document.uuid);
}

/** A weapon's whole routine: its attacks take the targets in turn, and each passes on to the others if its own falls. */
export function attacksWith(
  actor: Actor.Implementation,
  weapon: Item.OfType<"weapon"> | null,
  choices: AttackChoices = {},
): Command<"attack">["attacks"] {
  const { targets = targetRefs(), thrown = false, circumstances = [], modifiers = [], damageModifiers = [] } = choices;
  const aims = (targets.length > 0 ? targets : [null]).map((target) => ({ target, circumstances: [...circumstances] }));
  return range(weapon?.system.attacks ?? 1).map((index) => ({
    who: refOf(actor),
    weapon: weapon?.id ?? null,
    thrown,
    aims: [...aims.slice(index % aims.length), ...aims.slice(0, index % aims.length)],
    modifiers,
    damageModifiers,
  }));
}

/** Attacks with a weapon, or with bare hands. With no target each attack gets its own card, as each may hit or not. */
export async function attackWith(...args: Parameters<typeof attacksWith>): Promise<void> {
  const attacks = attacksWith(...args);
  const aimed = attacks.some(({ aims }) => aims?.some(({ target }) => target !== null));
  for (const together of aimed ? [attacks] : attacks.map((one) => [one])) {
    if (!(await act({ kind: "attack", attacks: together }, args[2]))) return;
  }
}
