import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { seededTable } from "../../src/rules/table/seeded-table";
import { character, COMBAT, monster, muster, refusal, type Card, type Settings } from "./support";
import { beast, fighter } from "./support/class-die";
import { adventurer, bandit } from "./support/percentile";

const SIDES = ["party", "foes", "wolves", "bandits"] as const;
const MOVES = ["act", "act", "act", "act", "act", "arrive", "reroll", "changeSide", "fell"] as const;
type Move = (typeof MOVES)[number] | "back" | "next";

const script = (moves: readonly Move[]) =>
  fc.array(fc.record({ move: fc.constantFrom(...moves), pick: fc.nat(20), side: fc.constantFrom(...SIDES) }), {
    maxLength: 50,
    size: "max",
  });

const { agrimoor, warbands, asu, "south-house": south } = PRESETS;
const { morale } = agrimoor;
const bySides = { initiative: agrimoor.initiative, surprise: agrimoor.surprise, morale, extras: [] };
const bySouth = { initiative: south.initiative, surprise: south.surprise, morale, extras: [] };
const MIXES: Record<string, Settings> = {
  agrimoor,
  "South House": { ...south, morale },
  "South House, ordinary foes last": { ...south, options: { ordinaryFoes: "last" } },
  Warbands: { ...warbands, morale },
  ASU: { ...asu, morale },
  "percentile by sides": { ...warbands, ...bySides },
  "percentile by sides, from ambush": { ...warbands, initiative: agrimoor.initiative },
  "percentile by South House": { ...warbands, ...bySouth },
  "class die by sides": { ...asu, ...bySides },
  "class die by South House": { ...asu, ...bySouth },
};

interface Plain {
  side?: string;
  morale?: number;
  con?: number;
  hp?: number;
  maxHp?: number;
  vitals?: { life: "dying" };
  profile?: { unique: boolean };
}

function buildersFor({
  chassis,
}: Settings): Record<"pc" | "npc", (id: string, traits?: Plain) => ReturnType<typeof monster>> {
  if (chassis === "percentile") return { pc: adventurer, npc: (id, traits) => bandit(id, { ...traits, hp: 10 }) };
  return chassis === "classDie" ? { pc: fighter, npc: beast } : { pc: character, npc: monster };
}

/** A fight, and a way to make one move in it that notes who has acted in this round. */
function melee(seed: number, settings: Settings) {
  const dice = seededTable(seed);
  const { pc, npc } = buildersFor(settings);
  const game = muster(
    [
      pc("hero", { con: 18 }),
      pc("thief"),
      pc("fallen", { hp: 0, maxHp: 8, vitals: { life: "dying" }, con: 18 }),
      npc("chief", { morale: 9, profile: { unique: true } }),
      ...[1, 2, 3].map((number) => npc(`goblin${number}`, { morale: 7 })),
      ...[1, 2].map((number) => npc(`wolf${number}`, { morale: 8, side: "wolves" })),
    ],
    settings,
  );
  if (seed % 3 === 0) game.run({ kind: "editMembers", combat: COMBAT, members: ["thief", "wolf1"], ambusher: true });
  game.begin(dice, { surprise: seed % 2 === 0 });
  const turns: string[] = [];
  const round = () => (game.state.round?.surprise ? 0 : (game.state.round?.number ?? 0));

  function make(move: Move, pick: number, side: string): Card | undefined {
    const ids = [...game.sheets.keys()];
    const someone = ids[pick % ids.length] ?? "";
    if (move === "arrive")
      return void game.add(npc(`latecomer${ids.length}`, { side, morale: 7, profile: { unique: pick % 2 === 0 } }));
    if (move === "reroll") return game.reroll(pick % 2 ? someone : side, dice);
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

describe.each(Object.entries(MIXES))("over any fight (%s)", (_name, settings) => {
  const numRuns = settings === agrimoor ? 150 : 20;

  it("everyone able who was there when a round began acts in it exactly once", () => {
    const property = fc.property(fc.nat(), script(MOVES), (seed, moves) => {
      const { game, make, turns, round } = melee(seed, settings);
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
    fc.assert(property, { seed: 1, numRuns });
  });

  it("stepping back and forward returns to the same place", () => {
    const property = fc.property(fc.nat(), script([...MOVES, "next"]), (seed, moves) => {
      const { game, make, round } = melee(seed, settings);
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
    fc.assert(property, { seed: 1, numRuns });
  });

  it("no death save comes twice in a round, and no morale trigger twice at all", () => {
    const property = fc.property(fc.nat(), script([...MOVES, "back", "back", "next", "next"]), (seed, moves) => {
      const { make, round } = melee(seed, settings);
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
    fc.assert(property, { seed: 1, numRuns });
  });
});
