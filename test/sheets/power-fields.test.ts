import { describe, expect, test } from "vitest";
import { hasLevelsAndSaves, saveFields } from "../../src/apps/sheets/power-fields";

const FIREBALL = { source: "spell", effect: "damage", save: "spells" } as const;

describe("the fields of a power's sheet", () => {
  test("a percentile spell has no level and no save, whatever it has under other rules", () => {
    expect(hasLevelsAndSaves("percentile")).toBe(false);
    expect(saveFields("percentile", FIREBALL)).toEqual([]);
  });

  test.each(["d20", "classDie"] as const)("on the %s chassis each is shown when it matters", (chassis) => {
    expect(hasLevelsAndSaves(chassis)).toBe(true);
    expect(saveFields(chassis, FIREBALL)).toEqual(["save", "onSave"]);
    expect(saveFields(chassis, { ...FIREBALL, save: "none" })).toEqual(["save"]);
    expect(saveFields(chassis, { source: "ability", effect: "none", save: "death" })).toEqual(["save", "magical"]);
  });
});
