import { describe, expect, it } from "vitest";
import { defaultTargets } from "../../src/rules/core/default-targets";
import type { Power } from "../../src/rules/creature";
import {
  band,
  character,
  fight,
  MISSILE,
  monster,
  objection,
  POTION,
  refusal,
  scene,
  TIED,
  type Game,
} from "./support";

const SAVE = { save: "spells", halves: true, magic: true } as const;
const FIREBALL: Power = { ...MISSILE, id: "fireball", formula: "2d6", resistance: SAVE };
const HOLD: Power = { ...MISSILE, id: "hold", effect: "none", status: "paralysed", resistance: SAVE };
const FROST: Power = { ...MISSILE, id: "frost", status: "paralysed" };
const WAND: Power = { ...MISSILE, id: "wand", source: "gear", consumed: true };
const mage = character("mage", {
  class: "magicUser",
  level: 2,
  powers: [{ ...MISSILE, slot: 1 }, FIREBALL, HOLD, FROST],
});
const orcs = band("orc", 2, { hp: 20, saves: { spells: 15 } });
const BOTH = ["orc1", "orc2"];

const use = (game: Game, item: string, targets: string[], faces: number[], allowed = false) =>
  game.run({ kind: "use", who: "mage", item, targets }, faces, { as: "mage", allowed });
const hp = (game: Game) => BOTH.map((id) => game.vitals(id).hp);
const held = (game: Game) => BOTH.map((id) => "paralysed" in (game.stored.statuses[id] ?? {}));

describe("spell slots", () => {
  it("spends one for each spell, and then needs the GM's leave", () => {
    const game = scene([mage]);
    const cast = (allowed = false) => use(game, MISSILE.id, [], [1], allowed);
    cast();
    const second = cast();
    expect(objection(cast)).toMatchObject({ say: "noSlotLeft", waiver: "ask" });
    cast(true);
    game.undo(second);
    expect(game.stored.affairs.mage).toMatchObject({ slotsSpent: [1] });
  });

  it("lets the owner correct them, within what the class allows", () => {
    const game = scene([mage]);
    const set = (left: number, as = "mage") => game.run({ kind: "setSlots", who: "mage", level: 1, left }, [], { as });
    set(0);
    expect(game.stored.affairs.mage).toMatchObject({ slotsSpent: [2] });
    expect(objection(() => set(3))).toMatchObject({ say: "outOfRange", values: { min: 0, max: 2 } });
    expect(refusal(() => set(1, "orc"))).toBe("notYours");
  });
});

describe("d20/saves against a power", () => {
  it("halves the damage for those who save, at any strength", () => {
    const game = scene([mage, ...orcs]);
    const card = use(game, "fireball", BOTH, [4, 5, 15, 14]);
    expect(hp(game)).toEqual([16, 11]);
    game.amend(card, 2);
    expect(hp(game)).toEqual([12, 2]);
  });

  it("adds WIS against magic, and against nothing else", () => {
    const breath = { ...FIREBALL, id: "breath", resistance: { ...SAVE, magic: false, halves: false } };
    const game = scene([character("mage", { powers: [FIREBALL, breath] }), monster("sage", { wis: 18, hp: 20 })]);
    const totals = ["fireball", "breath"].map((id) => use(game, id, ["sage"], [3, 3, 19]).notes[2]?.roll?.total);
    expect([totals, game.vitals("sage").hp]).toEqual([[22, 19], 17]);
  });

  it("rolls the saves when a card with no target is applied, and only then", () => {
    const game = scene([mage, ...orcs]);
    const card = use(game, "fireball", [], [4, 4]);
    game.run({ kind: "amend", card: card.id, multiplier: 1, targets: BOTH }, [15, 14]);
    expect(hp(game)).toEqual([16, 12]);
    game.amend(card, 0.5);
    expect(hp(game)).toEqual([18, 16]);
  });
});

describe("a status from a power", () => {
  it("takes those who fail to save, and is undone and applied again", () => {
    const game = scene([mage, ...orcs]);
    const card = use(game, "hold", BOTH, [15, 14]);
    const after = ([1, 0, 1] as const).map((multiplier) => (game.amend(card, multiplier), held(game)[1]));
    expect([held(game)[0], after]).toEqual([false, [true, false, true]]);
  });

  it("waits for a target, or for the GM to confirm it", () => {
    const game = scene([mage, ...orcs], { confirming: true });
    const [aimed, unaimed] = [use(game, "hold", ["orc1"], [2]), use(game, "hold", [], [])];
    expect(held(game)).toEqual([false, false]);
    game.amend(aimed, 1);
    game.run({ kind: "amend", card: unaimed.id, multiplier: 1, targets: ["orc2"] }, [2]);
    expect(held(game)).toEqual([true, true]);
  });

  it("stays when the damage is halved, unless it has been lifted since", () => {
    const game = scene([mage, ...orcs]);
    const card = use(game, "frost", BOTH, [5]);
    game.stored.statuses.orc2 = {};
    game.amend(card, 0.5);
    expect([hp(game), held(game)]).toEqual([
      [17, 17],
      [true, false],
    ]);
  });

  it("starts after the tie in which it was gained", () => {
    const game = fight([mage, ...orcs], TIED);
    expect(use(game, "hold", ["orc1"], [2]).said).toContain("gainsStatusAfterTie");
    expect(refusal(() => game.attack("orc1", "mage", [1]))).toBeNull();
    game.nextRound([4, 1]);
    expect(refusal(() => game.attack("orc1", "mage", [1]))).toBe("cannotAct");
  });
});

describe("magic items", () => {
  it("spends a wand's charge and not the wand, and refuses when none is left", () => {
    const game = scene([
      { ...character("mage", { powers: [WAND], stock: { wand: 1 } }), kit: { wand: { charges: 1 } } },
    ]);
    const card = use(game, "wand", [], [1]);
    expect([game.stored.stock.mage, objection(() => use(game, "wand", [], [1], true))?.say]).toEqual([
      { wand: 1 },
      "noCharges",
    ]);
    game.undo(card);
    expect(game.stored.kit.mage).toEqual({ wand: { charges: 1 } });
  });

  it("gives a potion with no target to its holder, unless it is one to save against", () => {
    const potion: Power = { ...POTION, effect: "none", status: "invisible" };
    const targets = [potion, { ...potion, resistance: SAVE }].map((one) => defaultTargets(one, "mage", []));
    expect(targets).toEqual([["mage"], []]);
  });
});
