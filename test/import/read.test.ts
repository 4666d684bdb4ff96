import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actorData } from "../../src/import/actor-data";
import { readMonsters, type Overrides } from "../../src/import/read";
import { parseHitDice, parseSaveAs } from "../../src/rules/d20/hit-dice";
import { parseFormula } from "../../src/rules/table/formula";
import { blocks } from "./samples.json";

function one(text: string, overrides?: Overrides) {
  const monsters = readMonsters(text, overrides);
  expect(monsters).toHaveLength(1);
  return monsters[0] as (typeof monsters)[number];
}
const said = (text: string) => one(text).assumed.map(({ say }) => say);
const figures = (text: string) =>
  readMonsters(text).map(({ name, count, ac, hitDice, hp, morale, speed, stars }) => {
    return { name: name.toLowerCase(), count, ac, hitDice, hp, morale, speed, stars };
  });

describe("the sample blocks", () => {
  test.each(blocks)("$dialect: $monsters.0.name", ({ dialect, text, monsters }) => {
    expect(readMonsters(text)).toMatchObject(monsters);
    if (dialect !== "several") expect(one(text)).toMatchObject({ dialect, text });
  });

  const page = blocks.map(({ text }) => text).join("\n\n");
  const expected = blocks.flatMap(({ monsters }) =>
    monsters.map((each) => ({ ...each, name: each.name.toLowerCase() })),
  );
  test.each([
    ["as they are", page],
    ["with Windows line ends", page.replace(/\r?\n/g, "\r\n")],
    ["in capitals", page.toUpperCase()],
    ["in small letters", page.toLowerCase()],
    ["with no-break spaces", page.replaceAll(" ", "\u00a0")],
    ["with doubled spaces", page.replaceAll(" ", "  ")],
    ["under a title", `\ufeff# The Sunken Mill\n\nA short adventure.\n\n${page}`],
    ["in a terminal's colours", `\u001b[32m${page}\u001b[0m`],
    ["quoted in Markdown", page.replaceAll("\r", "").replace(/^/gm, "> ")],
  ])("read as one page %s", (_, text) => expect(figures(text)).toEqual(expected));
});

describe("hit dice", () => {
  test.each([
    ["1-1", "1-1", []],
    ["1-6 hit points", "1d6", []],
    ["2-8 hp", "2d4", []],
    ["3 + 1**", "3+1", []],
    ["7 to 9", "7", ["range"]],
    ["3–7", "3", ["range"]],
  ])("%s is %s", (printed, hitDice, assumed) => {
    expect(one(`Eft: AC 7, HD ${printed}`).hitDice).toBe(hitDice);
    expect(said(`Eft: AC 7, HD ${printed}`)).toEqual(assumed);
  });

  test("keep their stars among Markdown's", () => {
    expect(one("**Eft:** **AC** 7, **HD** 4**, **ML** 8")).toMatchObject({ name: "Eft", stars: 2, morale: 8 });
  });
});

describe("armour class", () => {
  test("follows the caller's direction or dialect", () => {
    expect(one("Eft: AC 8, HD 1")).toMatchObject({ ac: 11, acDirection: "descending" });
    expect(one("Eft: AC 8, HD 1", { acDirection: "ascending" })).toMatchObject({ ac: 8, acDirection: "ascending" });
    expect(one("Eft: AC 8, HD 1, MV 30'", { dialect: "basic-fantasy" })).toMatchObject({ ac: 8, speed: 30 });
    expect(one("Eft: AC 5 [14], HD 1", { acDirection: "ascending" }).ac).toBe(14);
  });

  test("that is absent or unreadable differs from always hit, as absent morale does from none", () => {
    expect(one("Eft: AC always hit, HD 1, Att none, MV 0, ML -")).toMatchObject({
      ac: null,
      morale: null,
      missing: [],
    });
    expect(one("Eft: HD 1, Att bite, MV 0")).toMatchObject({ ac: null, missing: ["ac", "morale"] });
    expect(one("Eft: AC: slippery, HD 1").unread).toEqual(["AC: slippery"]);
  });
});

describe("attacks", () => {
  const routines = (fields: string) =>
    one(`Eft: AC 7, HD 2, ${fields}`).attacks.map((routine) =>
      routine.map((attack) => Object.values(attack).join("|")),
    );

  test.each([
    ["Att [2 × claw (1d4), 1 × bite (1d8)] or breath", [["claw|2|1d4|", "bite|1|1d8|"], ["breath|1||"]]],
    ["Att 1 x bite (1 + poison)", [["bite|1|1|poison"]]],
    ["Atk 2 kicks (1d6) and club (2-7) or bow x2 (1d6)", [["kicks|2|1d6|", "club|1|1d6+1|"], ["bow|2|1d6|"]]],
    ["#AT 3; D 1-3/1-3/2-8", [["|2|1d3|", "|1|2d4|"]]],
    ["Attacks: 3 (2 claws, bite) Damage: 1d3/1d3/1d6", [["claws|2|1d3|", "bite|1|1d6|"]]],
    ["#At 1 bite, 2 claws, Dam 1d4 claw, 1d8 bite", [["bite|1|1d8|", "claws|2|1d4|"]]],
    ["#At 1 tongue or 1 bite, Dam grab or 1d4+1", [["tongue|1||grab"], ["bite|1|1d4+1|"]]],
    ["#At 1 touch, Dam 1d4 + 1 point Strength loss", [["touch|1|1d4|1 point Strength loss"]]],
    ["Att 1 × sting or bite (1d6 or 1d8)", [["sting|1|1d6|"], ["bite|1|1d8|"]]],
    ["Att spores (1/day)", [["spores|1||1/day"]]],
  ])("%s", (fields, expected) => expect(routines(fields)).toEqual(expected));
});

describe("pasted text", () => {
  test("may be wrapped mid-field, hyphenated and cut by a page, with no final stop", () => {
    const text =
      "In the larder are 4 Toll\nRufﬁans (AC 7; HD 1; hp 6, 5,\n4, 4; MV 90’\n(30’); D 1–\n6; Sa-\nve F1;\n17\nML 8";
    expect(one(text)).toMatchObject({
      name: "Toll Ruffians",
      count: 4,
      hp: [6, 5, 4, 4],
      speed: 30,
      saveAs: "F1",
      morale: 8,
    });
  });

  test("keeps what was not read", () => {
    expect(one("Eft: AC 7 (AC 4 in water); Luck 3; HD 1\nSlimy: cannot be held").unread).toEqual([
      "AC: (AC 4 in water); Luck 3",
      "Slimy: cannot be held",
    ]);
  });

  test("may be a room key, whose prose is not a monster", () => {
    const key =
      "12. Kitchen. By the fire are three pale efts (AC 6, HD 2) and a mud cook (AC 5, HD 3). Damage 1d6 from the pit.";
    expect(readMonsters(key)).toMatchObject([
      { name: "pale efts", count: 3 },
      { name: "mud cook", attacks: [] },
    ]);
    expect(readMonsters("Its armour class is poor. The trap attacks as a 2 HD monster.")).toEqual([]);
  });

  test("may be a table with a row for each monster", () => {
    const table = "| Name | AC | HD | ML |\n|---|---|---|---|\n| Eft | 6 | 1 | 7 |\n| Eft King | 3 | 4* | 10 |";
    expect(readMonsters(table)).toMatchObject([
      { name: "Eft", morale: 7, unread: [] },
      { name: "Eft King", ac: 16 },
    ]);
  });

  test("says when it reads one of several columns", () => {
    expect(said("Eft\nArmor Class: 7 5\nHit Dice: 1 3")).toEqual(["columns"]);
  });

  test("from second-edition AD&D has morale on another scale", () => {
    const text = "Eft: AC 6; MV 9; HD 2; THAC0 19; #AT 1; Dmg 1-6; ML 11";
    expect(one(text)).toMatchObject({ dialect: "adnd", morale: null, assumed: [{ say: "moraleScale" }] });
  });
});

describe("lines from modules", () => {
  test.each([
    ["Warden: AC 4, F3, hp 15, ML 8", { hitDice: "3d8", saveAs: "F3", attackBonus: 0, unread: [] }],
    ["Warden: AC 9; HD MU 5; Save M6", { hitDice: "5d4", saveAs: "M6", unread: [] }],
    ["Warden, 11th level fighter: AC 2; hp 50; THAC0 10", { hitDice: "9d8+4", attackBonus: 9 }],
    ["Warden: AC 9, NM, hp 3", { hitDice: "1/2", saveAs: "NH" }],
    ["Warden: AC 4, hp 15, Save F3, TT C1", { hitDice: null }],
    ["Wardens (2): AC 5;\nOld hands\n(F2); hp 7, 9; #AT 1", { hitDice: "2d8", hp: [7, 9] }],
    ["4 Efts: AC 7; HD 1; hp 2, 3x6", { hp: [2, 6, 6, 6] }],
    ["4 Efts: AC 7; HD 1; hp 2, 6x3", { hp: [2, 6, 6, 6] }],
    ["Efts: AC 7; HD 1; hp 2, 4 (x2)", { hp: [2, 4, 4], count: 3 }],
    ["Eft: AC 7, HD 1, MV (30')", { speed: 30 }],
    ["Eft: AC 7 [12]; HD 2; Save 16, 14, 13, 12, 11, or 9", { saves: { death: 16, spells: 16 } }],
    ["5000 rats: AC 9, HD 1/2", { name: "rats", count: 5000 }],
  ])("%s", (text, expected) => {
    expect(one(text)).toMatchObject(expected);
  });
});

describe("actor data", () => {
  const actor = (text: string) =>
    actorData(one(text), (key, values) => [key, ...Object.values(values ?? {})].join(" "));

  test("holds the figures, the attacks and the escaped text", () => {
    const data = actor("Eft: AC 7, HD 2* (9hp), Att 2 × claw (1d4 + <rot>), MV 90' (30'), Save F2, ML 8 <script>");
    expect(data).toMatchObject({
      name: "Eft",
      type: "npc",
      system: { morale: 8, d20: { hitDice: "2*", hp: { max: 9 }, saveAs: "F2", printed: { ac: 12, speed: 30 } } },
      items: [
        {
          name: "Claw",
          type: "weapon",
          system: { attacks: 2, d20: { damage: "1d4" }, description: "<p>&lt;rot&gt;</p>" },
        },
      ],
    });
    expect(data.system.notes).toMatch(/ML 8 &lt;script&gt;<\/pre><p>unread ML: &lt;script&gt;/);
  });

  test("makes an ability of an attack with no dice, and equips one routine", () => {
    const { items, system } = actor("Wyrm: AC 2, HD 6, Att breath or [2 × claw (1d4), 1 × bite (2d6)] or tail (1d8)");
    expect(items.map(({ name, type, system: { equipped } }) => [name, type, equipped])).toEqual([
      ["Breath", "ability", undefined],
      ["Claw", "weapon", true],
      ["Bite", "weapon", true],
      ["Tail", "weapon", false],
    ]);
    expect(system.notes).toContain("inHand Claw, Bite");
  });

  test("says what it took for damage by weapon", () => {
    const { items, system } = actor("Guard: AC 5; HD 1; #AT 1; D by weapon");
    expect(items).toMatchObject([{ type: "weapon", system: { d20: { damage: "1d6" } } }]);
    expect(system.notes).toContain("byWeapon attack 1d6");
    expect(actor("Drake: AC 5, HD 4, Att breath weapon").items).toMatchObject([{ type: "ability" }]);
  });

  test("leaves hit points to be rolled when a list of equal ones is short", () => {
    expect(actor("3 Efts: AC 7, HD 1, hp 4, 4").system.d20).toMatchObject({ hp: { max: null } });
  });

  test("fixes no maximum from differing hit points, and is always hit only when the block says so", () => {
    expect(actor("2 Efts: HD 1, hp 3, 5, ML 7").system.d20).toMatchObject({ hp: { max: null }, alwaysHit: false });
    expect(actor("Mould: AC always hit, HD 1").system.d20).toMatchObject({ alwaysHit: true });
  });
});

test("shuffled and damaged blocks never crash it, and give only figures that the rules can read", () => {
  const scraps = blocks.flatMap(({ text }) => text.split(/(?=[ \n])/));
  const noise = fc.oneof(
    fc.constantFrom(...scraps, ..."()[]|*/-+\n", "99999", "0"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const damaged = fc.tuple(fc.constantFrom(...blocks), fc.array(fc.tuple(fc.nat(300), noise), { maxLength: 25 }));
  fc.assert(
    fc.property(damaged, ([block, edits]) => {
      const text = edits.reduce((soFar, [at, scrap]) => soFar.slice(0, at) + scrap + soFar.slice(at), block.text);
      for (const monster of readMonsters(text)) {
        expect(text).toContain(monster.text);
        expect([monster.ac, monster.speed, monster.count, monster.attackBonus, monster.xp]).not.toContain(NaN);
        if (monster.hitDice) parseHitDice(monster.hitDice + "*".repeat(monster.stars));
        if (monster.saveAs) parseSaveAs(monster.saveAs);
        for (const { damage } of monster.attacks.flat()) if (damage) parseFormula(damage);
      }
    }),
    { seed: 1981, numRuns: 2000 },
  );
});
