import { signed, t } from "../../play/words";
import { flip } from "../../rules/d20/armour-class";

export type Subject = Actor.Implementation | Item.Implementation;

/** One labelled input, bound to a stored value. */
export interface Entry {
  /** The path in the document. */
  readonly name: string;
  readonly label: string;
  readonly value: unknown;
  readonly checkbox?: boolean;
  readonly choices?: Readonly<Record<string, string>>;
  readonly placeholder?: string | number;
  /** The figure in play, where effects have made it differ from the one stored. */
  readonly effective?: string;
  /** It is shown and typed as descending AC or THAC0. */
  readonly flipped?: boolean;
}

/** Prepared values include effects, so an input that showed one would store the effect too. */
function stored(document: Subject, name: string): unknown {
  return foundry.utils.getProperty(document._source, name);
}

/** `label` is a key under AFFRAY.Field. */
export function entry(document: Subject, path: string, label = path.replace(/.*\./, "")): Entry {
  const name = `system.${path}`;
  const value = stored(document, name);
  return { name, label: t(`Field.${label}`), value, checkbox: typeof value === "boolean" };
}

/** A list of words, typed with commas between them. */
export function tagsEntry(document: Subject, path: string): Entry {
  const base = entry(document, path);
  return { ...base, value: (base.value as string[]).join(", "), placeholder: t("Lore.tagsExample") };
}

/** A select. Its choices are worded under AFFRAY.Choice. */
export function choiceEntry(document: Subject, path: string, values: readonly string[]): Entry {
  const choices = Object.fromEntries(values.map((value) => [value, t(`Choice.${path}.${value}`)]));
  return { ...entry(document, path), choices };
}

/** A number that the rules may work out or add to. Left blank, it shows the figure in play. */
export function figureEntry(
  base: Entry,
  inPlay: number | null | undefined,
  { flipped = false, bonus = false } = {},
): Entry {
  const write = (figure: number): string => (flipped ? String(flip(figure)) : bonus ? signed(figure) : String(figure));
  const own = typeof base.value === "number" ? base.value : null;
  const known = typeof inPlay === "number";
  return {
    ...base,
    flipped,
    value: own === null ? "" : write(own),
    placeholder: known ? write(inPlay) : "",
    ...(known && own !== null && own !== inPlay ? { effective: write(inPlay) } : {}),
  };
}
