import type { Saying } from "../table/note";
import type { Option, OptionValue } from "./options";
import type { Part } from "./parts";

/** The order in which a fight meets them. */
const TOLD: readonly Part["slot"][] = ["surprise", "initiative", "chassis", "dying", "morale", "healing", "extra"];

/** One saying for each part, holding its id, its slot and the values of its options. */
export function summarise(parts: readonly Part[], valueOf: (option: Option) => OptionValue): Saying[] {
  return TOLD.flatMap((slot) => parts.filter((part) => part.slot === slot)).map(({ id, slot, options = [] }) => ({
    say: "partInPlay",
    values: { ...Object.fromEntries(options.map((option) => [option.id, valueOf(option)])), part: id, slot },
  }));
}
