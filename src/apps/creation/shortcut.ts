import * as v from "valibot";
import { warn } from "../../play/words";
import { objectionTo, refuse } from "../../rules/table/refusal";
import { rollAttack } from "../dialogs/attack-dialog";
import { usePower } from "../dialogs/use-dialog";

const shortcutSchema = v.object({
  /** The id of an actor of this world. */
  actor: v.string(),
  /** It stands for whichever of that actor's tokens is selected. */
  selected: v.optional(v.boolean(), false),
  /** The id of one of its items, or null for bare hands. */
  item: v.nullable(v.string()),
  thrown: v.optional(v.boolean(), false),
  /** What to call the item once it is gone. */
  name: v.optional(v.string(), ""),
});

export type Shortcut = v.InferOutput<typeof shortcutSchema>;

function actorFor({ actor: id, selected, name }: Shortcut): Actor.Implementation {
  const actor = game.actors.get(id) ?? refuse({ say: "shortcut.noActor", values: { name } });
  if (!selected) return actor;
  const [token, another] = canvas?.tokens?.controlled.filter(({ document }) => document.actorId === id) ?? [];
  const values = { name, kind: actor.name };
  return (!another && token?.actor) || refuse({ say: "shortcut.selectOne", values });
}

function start(input: unknown): Promise<unknown> {
  const { success, output } = v.safeParse(shortcutSchema, input);
  if (!success) refuse({ say: "shortcut.unreadable" });
  const shortcut = output as Shortcut;
  const actor = actorFor(shortcut);
  if (shortcut.item === null) return rollAttack(actor, null, false, false);
  const item = actor.items.get(shortcut.item);
  if (item?.is("weapon")) return rollAttack(actor, item, shortcut.thrown, false);
  if (item?.is("spell", "ability", "gear")) return usePower(actor, item.system.power, false);
  return refuse({ say: "shortcut.noItem", values: { owner: actor.token?.name ?? actor.name, name: shortcut.name } });
}

/** Does what a plain click on the attack, or on the item's Use button, does. */
export async function useShortcut(input: unknown): Promise<void> {
  let work: unknown;
  const objection = objectionTo(() => (work = start(input)));
  if (objection) warn(objection);
  await work;
}
