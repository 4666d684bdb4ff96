import { mapValues } from "es-toolkit";
import { t } from "../../play/words";
import { CLASS_TABLES, type ClassTableId } from "../../rules/d20/class-tables";
import { confirm } from "../dialogs/ask";

export function classChoices(): Record<string, string> {
  return mapValues(CLASS_TABLES, (_table, id) => t(`ClassTable.${id}.label`));
}

/** The class item that a line of the select stands for. */
export function classNamed(id: string): { type: "class"; name: string; system: object } | null {
  if (!Object.hasOwn(CLASS_TABLES, id)) return null;
  const d20 = foundry.utils.deepClone(CLASS_TABLES[id as ClassTableId]);
  return { type: "class", name: t(`ClassTable.${id}.name`), system: { d20 } };
}

/** An actor has one class. The old one goes only when the user agrees, and once the new one is stored. */
export async function takeClass<Taken>(
  actor: Actor.Implementation,
  name: string,
  add: () => Promise<Taken>,
): Promise<Taken | null> {
  const old = actor.items.filter((item) => item.is("class"));
  if (old[0] && !(await confirm("replaceClass", { who: actor.name, old: old[0].name, name }))) return null;
  const taken = await add();
  const ids = old.flatMap(({ id }) => id ?? []);
  if (taken && ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
  return taken;
}
