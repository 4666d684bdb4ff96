import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededTable } from "../../src/rules/table/seeded-table";
import { band, character, DYING, monster, muster, refusal, type Card } from "./support";

const SIDES = ["party", "foes", "wolves", "bandits"] as const;
const MOVES = ["act", "act", "act", "act", "act", "arrive", "reroll", "changeSide", "fell"] as const;
type Move = (typeof MOVES)[number] | "back" | "next";

const script = (moves: readonly Move[]) =>
  fc.array(fc.record({ move: fc.constantFrom(...moves), pick: fc.nat(20), side: fc.constantFrom(...SIDES) }), {
    maxLength: 50,
    size: "max",
  });

/** A fight, and a way to make one move in it that notes who has acted in this round. */
function melee(seed: number) {
  const dice = seededTable(seed);
  const game = muster([
    character("hero", { con: 18 }),
    character("thief"),
    character("fallen", { ...DYING, con: 18 }),
    ...band("goblin", 3, { morale: 7 }),
    ...band("wolf", 2, { morale: 8, side: "wolves" }),
  ]);
  game.begin(dice, { surprise: seed % 2 === 0 });
  const turns: string[] = [];
  const round = () => (game.state.round?.surprise ? 0 : (game.state.round?.number ?? 0));

  function make(move: Move, pick: number, side: string): Card | undefined {
    const ids = [...game.sheets.keys()];
    const someone = ids[pick % ids.length] ?? "";
    if (move === "arrive") return void game.add(monster(`latecomer${ids.length}`, { side, morale: 7 }));
    if (move === "reroll") return game.reroll(side, dice);
    if (move === "changeSide") return game.changeSide(someone, side);
    if (move === "fell") return game.harm(someone, 20, dice);
    if (move === "back") return game.back(dice);
    const { acting } = game;
    const actor = acting[pick % acting.length];
    if (move === "next" || !actor) return game.next(dice);
    turns.push(`${round()} ${actor}`);
    return game.endTurn(actor, dice);
  }
  return { game, make, turns, round };
}

describe("over any fight", () => {
  it("everyone able who was there when a round began acts in it exactly once", () => {
    const property = fc.property(fc.nat(), script(MOVES), (seed, moves) => {
      const { game, make, turns, round } = melee(seed);
      const able = () => [...game.sheets.keys()].filter((id) => game.vitals(id).life === "up");
      let present = able();
      for (const { move, pick, side } of moves) {
        const number = round();
        const over = game.phase === "special";
        refusal(() => make(move, pick, side));
        if (number > 0 && !over && (round() > number || game.phase === "special")) {
          for (const id of able().filter((one) => present.includes(one))) expect(turns).toContain(`${number} ${id}`);
        }
        if (round() > number) present = able();
      }
      expect(turns).toEqual([...new Set(turns)]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("stepping back and forward returns to the same place", () => {
    const property = fc.property(fc.nat(), script([...MOVES, "next"]), (seed, moves) => {
      const { game, make, round } = melee(seed);
      for (const { move, pick, side } of moves) refusal(() => make(move, pick, side));
      // A side that has only just arrived rolls at the next move forward, whichever step that is made from.
      make("next", 0, "");
      const place = () => ({
        round: round(),
        time: game.time,
        order: game.order,
        acting: game.acting,
        vitals: game.stored.vitals,
      });
      const before = structuredClone(place());
      if (before.acting.length === 0 || refusal(() => game.back())) return;
      make("next", 0, "");
      expect(place()).toEqual(before);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("no death save comes twice in a round, and no morale trigger twice at all", () => {
    const property = fc.property(fc.nat(), script([...MOVES, "back", "back", "next", "next"]), (seed, moves) => {
      const { make, round } = melee(seed);
      const calls: string[] = [];
      for (const { move, pick, side } of moves) {
        let number = round();
        refusal(() => {
          for (const note of make(move, pick, side)?.notes ?? []) {
            if (note.say === "roundStarts") number = Number(note.values?.round);
            if (note.say === "deathSaveDue") calls.push(`${note.who} in round ${number}`);
            if (/firstDeath|both/.test(note.say)) calls.push(`first death of ${note.side}`);
            if (/halfDown|both/.test(note.say)) calls.push(`half of ${note.side}`);
          }
        });
      }
      expect(calls).toEqual([...new Set(calls)]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
