import type { ChassisId } from "../../rules/chassis";
import type { Power } from "../../rules/creature";
import { isAlwaysMagic, type Save } from "../../rules/d20/saves";

/** The percentile chassis has mana in place of spell levels, and no saving throws. */
export function hasLevelsAndSaves(chassis: ChassisId): boolean {
  return chassis !== "percentile";
}

/** The fields that say how a power is saved against, less those that would do nothing. */
export function saveFields(
  chassis: ChassisId,
  { source, effect, save }: Pick<Power, "source" | "effect"> & { readonly save: Save | "none" },
): ("save" | "onSave" | "magical")[] {
  if (!hasLevelsAndSaves(chassis)) return [];
  if (save === "none") return ["save"];
  const result = effect === "damage" ? (["onSave"] as const) : [];
  const magical = source === "spell" || isAlwaysMagic(save) ? [] : (["magical"] as const);
  return ["save", ...result, ...magical];
}
