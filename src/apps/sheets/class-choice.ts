import { mapValues } from "es-toolkit";
import { confirm } from "../dialogs/ask";
import { layoutFor } from "./layouts";

export function classChoices(actor: Actor.Implementation | null): Record<string, string> {
  return mapValues(layoutFor(actor).classes(), ({ label }) => label);
}

/** The class item that a line of the select stands for. */
export function classNamed(
  actor: Actor.Implementation | null,
  id: string,
): { type: "class"; name: string; system: object } | null {
  const picked = new Map(Object.entries(layoutFor(actor).classes())).get(id);
  return picked ? { type: "class", name: picked.name, system: picked.system } : null;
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
