import { expect, test } from "vitest";
import { corrected, faultsOf, type Corrections } from "../../src/import/corrections";
import type { Monster } from "../../src/import/monster";
import { readMonsters } from "../../src/import/read";
import { singular } from "../../src/import/singular";

const fixed = (text: string, typed: Corrections) => corrected(readMonsters(text)[0] as Monster, typed, {});

test("a missing AC or hit dice is a fault until something readable is typed", () => {
  const noAc = "Eft: HD 2, MV 90' (30'), ML 7";
  for (const ac of ["", "thick", "7 or so"]) expect(faultsOf(fixed(noAc, { ac }), true)).toEqual(["ac"]);
  expect(fixed(noAc, { ac: "7" })).toMatchObject({ ac: 12, hitDice: "2" });
  expect(faultsOf(fixed("Eft: AC 7, hp 4", {}), true)).toEqual(["hitDice"]);
  expect(fixed("Eft: AC 7, hp 4", { hitDice: "2+1*" })).toMatchObject({ ac: 12, hitDice: "2+1", stars: 1 });
});

test.each(["", "0", "-1", "2.5", "many", "201"])("a count of %j is refused, if there are to be tokens", (count) => {
  const monster = fixed("Eft: AC 7, HD 1", { count });
  expect([faultsOf(monster, true), faultsOf(monster, false)]).toEqual([["count"], []]);
});

test("a band is named for one of its members, and needs a name", () => {
  expect(fixed("3 giant rats: AC 7, HD 1", {}).name).toBe("Giant rat");
  expect(faultsOf(fixed("Eft: AC 7, HD 1", { name: " " }), false)).toEqual(["name"]);
  const bands = "Wolves,Harpies,Zombies,Leeches,Lizardmen,Men-at-arms,Cyclops,ORCS,Hounds of Dis,Shaman";
  expect(bands.split(",").map(singular).join()).toBe(
    "Wolf,Harpy,Zombie,Leech,Lizardman,Man-at-arms,Cyclops,ORC,Hound of Dis,Shaman",
  );
});
