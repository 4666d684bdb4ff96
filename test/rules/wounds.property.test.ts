import { cloneDeep, omit } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededTable } from "../../src/rules/table/seeded-table";
import type { Table } from "../../src/rules/table/table";
import {
  band,
  character,
  COMBAT,
  DYING,
  fight,
  PARTY_FIRST,
  refusal,
  STABLE,
  TIED,
  type Card,
  type Game,
  type Traits,
} from "./support";

const RUNS = { seed: 1, numRuns: 200 };
const MAX = 8;

/** Damage is negative, and a cure positive. */
const change = fc.integer({ min: -9, max: 9 }).filter((amount) => amount !== 0);
const standing = fc.integer({ min: 1, max: MAX }).map((hp): Traits => ({ hp }));
const anyState = fc.oneof(standing, fc.constantFrom<Traits>(DYING, STABLE, { hp: 2, vitals: { life: "unconscious" } }));
const initiative = fc.constantFrom(PARTY_FIRST, TIED);
const changesInTwoOrders = fc
  .array(change, { minLength: 1, maxLength: 5 })
  .chain((changes) => fc.tuple(fc.constant(changes), fc.shuffledSubarray(changes, { minLength: changes.length })));

function skirmish(hero: Traits, faces: number[]): Game {
  return fight(
    [character("hero", { maxHp: MAX, con: 18, ...hero }), character("cleric"), ...band("goblin", 3, { morale: 7 })],
    faces,
  );
}

function land(game: Game, amount: number, dice: Table): Card {
  return amount < 0 ? game.harm("hero", -amount, dice) : game.heal("hero", amount, dice);
}

type Deed = (game: Game, dice: Table, cards: Card[]) => Card | undefined;
const undoable = fc.oneof(
  change.map(
    (amount): Deed =>
      (game, dice) =>
        land(game, amount, dice),
  ),
  fc.constantFrom<Deed>(
    (game, dice) => game.attack("goblin1", "hero", dice, { insist: ["targetIsDown"] }),
    (game, dice) => game.attack("cleric", "goblin2", dice),
    (game, dice) => game.run({ kind: "deathSave", who: "hero" }, dice),
    (game, dice) => game.run({ kind: "use", who: "cleric", item: "potion", targets: ["hero"] }, dice),
    (game, dice) => game.run({ kind: "morale", combat: COMBAT, side: "foes" }, dice),
    (game) => game.run({ kind: "giveUp", who: ["goblin3"], how: "fleeing" }),
  ),
);
const amendment = fc
  .tuple(fc.nat(), fc.constantFrom(0, 0.5, 1, 2))
  .map(([pick, multiplier]): Deed => (game, dice, cards) => {
    const card = cards[pick % cards.length];
    if (card) game.amend(card, multiplier, dice);
    return undefined;
  });
const history = fc.array(
  fc.oneof(
    undoable,
    amendment,
    fc.constant<Deed>((game, dice) => void game.next(dice)),
  ),
  { maxLength: 20, size: "max" },
);

/** Does each deed that the rules allow. */
function play(game: Game, deeds: Deed[], dice: Table, afterEach = () => {}): Card[] {
  const cards: Card[] = [];
  for (const deed of deeds) {
    refusal(() => cards.push(...[deed(game, dice, cards) ?? []].flat()));
    afterEach();
  }
  return cards;
}

describe("whatever the blows, cures and amendments", () => {
  it("hit points stay in bounds, and agree with life once no tie holds them", () => {
    const property = fc.property(anyState, initiative, history, fc.nat(), (hero, faces, deeds, seed) => {
      const game = skirmish(hero, faces);
      play(game, deeds, seededTable(seed), () => {
        const { hp, life, held } = game.vitals("hero");
        expect(hp).toBeGreaterThanOrEqual(0);
        expect(hp).toBeLessThanOrEqual(MAX);
        if (held) expect(game.state.round?.carried).not.toBeNull();
        else expect(hp > 0).toBe(life === "up" || life === "unconscious");
      });
    });
    fc.assert(property, RUNS);
  });

  it("a tied step ends the same in any order", () => {
    const property = fc.property(anyState, changesInTwoOrders, (hero, orders) => {
      const [one, other] = orders.map((changes) => {
        const game = skirmish(hero, TIED);
        const dice = seededTable(1);
        for (const amount of changes) land(game, amount, dice);
        game.next(dice);
        return omit(game.vitals("hero"), ["lastBlow"]);
      });
      expect(one).toEqual(other);
    });
    fc.assert(property, RUNS);
  });

  it("undoing the last command restores the state exactly", () => {
    const property = fc.property(
      anyState,
      initiative,
      history,
      undoable,
      fc.nat(),
      (hero, faces, deeds, last, seed) => {
        const game = skirmish(hero, faces);
        const dice = seededTable(seed);
        play(game, deeds, dice);
        const before = cloneDeep(game.stored);
        for (const card of play(game, [last], dice)) game.undo(card);
        expect(game.stored).toEqual(before);
      },
    );
    fc.assert(property, RUNS);
  });

  it("undoing in any order ends as if those blows had never been struck, or refuses", () => {
    const blows = fc.array(fc.integer({ min: -6, max: -1 }), { minLength: 1, maxLength: 5 });
    const cases = fc.oneof(
      fc.tuple(initiative, blows),
      fc.tuple(fc.constant(TIED), fc.array(change, { maxLength: 5 })),
    );
    const property = fc.property(
      anyState,
      cases,
      fc.array(fc.nat(4)),
      fc.boolean(),
      (hero, [faces, changes], picks, late) => {
        const [game, twin] = [skirmish(hero, faces), skirmish(hero, faces)];
        const dice = seededTable(1);
        // A blow to the dead does nothing, so it has nothing to undo.
        const inForce = changes.flatMap((amount) =>
          game.vitals("hero").life === "dead" ? [] : { amount, card: land(game, amount, dice) },
        );
        if (late) game.next(dice);
        for (const pick of picks) {
          const blow = inForce[pick];
          if (blow && !refusal(() => game.undo(blow.card, dice))) inForce.splice(pick, 1);
        }
        if (!late) game.next(dice);
        for (const { amount } of inForce) land(twin, amount, dice);
        twin.next(dice);
        const { hp, life } = twin.vitals("hero");
        expect(game.vitals("hero")).toMatchObject({ hp, life });
      },
    );
    fc.assert(property, { ...RUNS, numRuns: 500 });
  });
});
