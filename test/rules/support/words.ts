import { readFileSync } from "node:fs";
import { get, merge } from "es-toolkit/compat";
import manifest from "../../../system.json";
import type { Note, Saying } from "../../../src/rules/table/note";
import { objectionTo, type Objection } from "../../../src/rules/table/refusal";

const lang = merge({}, ...manifest.languages.map(({ path }) => JSON.parse(readFileSync(path, "utf8"))));

function wording(heading: string, key: string): string {
  const text: unknown = get(lang.AFFRAY, [heading, ...key.split(".")]);
  if (typeof text !== "string") throw new Error(`The language files have no AFFRAY.${heading}.${key}`);
  return text;
}

/** Throws unless the language file can word this, with every blank filled. */
export function mustHaveWords(saying: Saying & Pick<Note, "aside" | "offers">): void {
  // With no item, an attack is made with bare hands.
  const given: Record<string, unknown> = { item: "", kind: saying.who, ...saying, ...saying.values };
  for (const [, blank = ""] of wording("Say", saying.say).matchAll(/\{(\w+)\}/g)) {
    if (given[blank] === undefined) throw new Error(`"${saying.say}" was said with nothing for {${blank}}`);
  }
  if (saying.rule) wording("Rule", saying.rule);
  if (saying.aside) mustHaveWords(saying.aside);
  for (const offer of saying.offers ?? []) wording("Offer", offer.say);
}

/** The objection that something is refused with, or null if it goes through. */
export function objection(attempt: () => unknown): Objection | null {
  const found = objectionTo(attempt);
  if (found) mustHaveWords(found);
  return found;
}

/** The `say` key of that objection. */
export function refusal(attempt: () => unknown): string | null {
  return objection(attempt)?.say ?? null;
}
