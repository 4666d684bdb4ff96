import { describe, expect, it } from "vitest";
import { D6 } from "../../src/rules/table/formula";
import { mustHaveWords, withDice } from "./support";

describe("the support kit", () => {
  it("fails a test whose faces are too few or too many", () => {
    expect(() => withDice([], (table) => table.roll(D6, "luck", null))).toThrow('d6 of "luck"');
    expect(() => withDice([1, 2], (table) => table.roll(D6, "luck", null))).toThrow("never asked for: 2");
  });

  it("fails a test in which a rule says something that has no wording", () => {
    expect(() => withDice([], (table) => table.note?.({ say: "mumbles" }))).toThrow("AFFRAY.Say.mumbles");
    expect(() => mustHaveWords({ say: "dies" })).toThrow("{who}");
  });
});
