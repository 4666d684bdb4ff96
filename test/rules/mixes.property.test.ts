import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Command } from "../../src/rules/actions";
import { CHASSIS_IDS } from "../../src/rules/chassis";
import { canAct } from "../../src/rules/core/condition";
import { STANCES } from "../../src/rules/fight/fight";
import { stepOf } from "../../src/rules/fight/order";
import { optionsOf, partsFor, withPart } from "../../src/rules/ruleset/mixing";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { problemsIn } from "../../src/rules/ruleset/problems";
import { PARTS } from "../../src/rules/ruleset/registry";
import { SLOTS, type Ruleset } from "../../src/rules/ruleset/ruleset";
import { seededTable } from "../../src/rules/table/seeded-table";
import { character, COMBAT, MISSILE, monster, muster, POTION, refusal, type Card } from "./support";
import { beast, fighter } from "./support/class-die";
import { adventurer, bandit } from "./support/percentile";

const FIGHTS = Number(process.env.AFFRAY_FIGHTS ?? 60);
const LONGEST_FIGHT = 8;

const CASTS = {
  d20: { hero: character, foe: monster, powers: { powers: [POTION, MISSILE] } },
  percentile: { hero: adventurer, foe: bandit, powers: { hp: 60 } },
  classDie: { hero: fighter, foe: beast, powers: { powers: [POTION, MISSILE] } },
};

/** Starts from a preset's slots, and takes each part of a shuffled handful that leaves the mix valid. */
const mixes = fc
  .record({
    chassis: fc.constantFrom(...CHASSIS_IDS),
    slots: fc.tuple(...SLOTS.slice(1).map((slot) => fc.constantFrom(...partsFor(slot, PARTS)))),
    extras: fc.shuffledSubarray(partsFor("extra", PARTS)),
    options: fc.record(
      Object.fromEntries(optionsOf(PARTS.values()).map(({ id, choices }) => [id, fc.constantFrom(...choices)])),
    ),
  })
  .map(({ chassis, slots, extras, options }) => {
    const base = Object.values(PRESETS).find((preset) => preset.chassis === chassis) ?? PRESETS.agrimoor;
    // Twice over, for the parts that need one drawn after them.
    return [...slots, ...extras, ...extras].reduce<Ruleset>(
      (mix, part) => (problemsIn(withPart(mix, part), PARTS).length === 0 ? withPart(mix, part) : mix),
      { ...base, extras: [], options: { ...options } },
    );
  });

/** Plays until a side is beaten, checking as it goes. Returns the number of turns taken. */
function play(mix: Ruleset, seed: number): number {
  const dice = seededTable(seed);
  const chance = (sides: number) => dice.roll({ count: 1, sides }, "test", null) === 1;
  const oneOf = <T>(all: readonly T[]) => all[dice.roll({ count: 1, sides: all.length || 1 }, "test", null) - 1];
  const { hero, foe, powers } = CASTS[mix.chassis as keyof typeof CASTS];
  const goblin = { ...powers, kind: "goblin", morale: 7 };
  const game = muster(
    [
      hero("hero", { ...powers, attended: chance(2) }),
      hero("thief", powers),
      foe("hireling", { ...powers, side: "party", role: "mercenary", morale: 8 }),
      foe("goblin1", goblin),
      foe("goblin2", goblin),
      foe("chief", { ...powers, morale: 9, profile: { unique: true } }),
    ],
    { ...mix, confirming: chance(6) },
  );
  const round = () => `${game.state.round?.surprise ? "surprise" : "round"} ${game.state.round?.number}`;
  const able = () => {
    const draft = game.look();
    const members = draft.fight?.members.filter(({ creature }) => canAct(draft, creature)) ?? [];
    const { round: now } = game.state;
    return members.filter((member) => !now?.surprise || stepOf(game.rules, now, member) >= 0).map(({ id }) => id);
  };

  const turns: string[] = [];
  let [current, owed] = ["", [] as string[]];
  function check(): void {
    for (const [id, { profile }] of game.sheets) {
      const { hp } = game.vitals(id);
      expect(Number.isInteger(hp) && hp >= 0 && hp <= profile.maxHp, `${id} has ${hp} hp`).toBe(true);
    }
    const now = able();
    if (round() !== current) {
      expect(
        owed.filter((id) => now.includes(id)),
        `skipped in ${current}`,
      ).toEqual([]);
      [current, owed] = [round(), game.state.round ? now : []];
    }
    owed = owed.filter((id) => now.includes(id));
  }

  /** Runs a command, and then most of what its card offers, in any order. */
  function run(command: Command, depth = 0): boolean {
    let card: Card | undefined;
    if (refusal(() => (card = game.run(command, dice)))) return false;
    check();
    const offers = card?.notes.flatMap((note) => note.offers ?? []) ?? [];
    while (offers.length > 0 && depth < 4) {
      const [offer] = offers.splice(offers.indexOf(oneOf(offers) as never), 1);
      if (offer && !chance(5)) run(offer.command as Command, depth + 1);
    }
    if (card && game.cards.get(card.id)?.multiplier === null)
      run({ kind: "amend", card: card.id, multiplier: 1 }, depth + 1);
    return true;
  }

  function takeTurn(who: string): void {
    const turn = `${who} in ${round()}`;
    expect(turns, "acted twice").not.toContain(turn);
    turns.push(turn);
    owed = owed.filter((id) => id !== who);
    const { weapons, powers: spells } = game.look().creature(who).profile;
    const everyone = [...game.sheets.keys()];
    const target = oneOf(everyone.filter((id) => game.member(id).side !== game.member(who).side)) ?? who;
    const whereabouts = { engaged: chance(2) ? [target] : [] };
    if (chance(3))
      run({ kind: "use", who, item: oneOf(spells)?.id ?? "", targets: [oneOf(everyone) ?? who], whereabouts });
    else
      run({
        kind: "attack",
        attacks: [{ who, weapon: chance(8) ? null : (oneOf(weapons)?.id ?? null), aims: [{ target }], whereabouts }],
      });
    if (turn === `${who} in ${round()}`) run({ kind: "endTurn", combat: COMBAT, member: who });
  }

  if (chance(2)) run({ kind: "editSide", combat: COMBAT, side: "party", stance: oneOf(STANCES) });
  for (const mark of ["ambusher", "alert"]) {
    run({
      kind: "editMembers",
      combat: COMBAT,
      members: [...game.sheets.keys()].filter(() => chance(4)),
      [mark]: true,
    });
  }
  expect(run({ kind: "begin", combat: COMBAT, surprise: chance(2) })).toBe(true);
  const standing = () =>
    new Set([...game.sheets.keys()].filter((id) => game.vitals(id).life === "up").map((id) => game.member(id).side));
  for (let moves = 0; standing().size > 1 && (game.state.round?.number ?? 0) <= LONGEST_FIGHT; moves++) {
    expect(moves, "the fight is stuck").toBeLessThan(400);
    if (chance(15) && game.sheets.size < 9)
      game.add(foe(`latecomer${moves}`, { ...goblin, side: oneOf(["foes", "party", "wolves"]) ?? "foes" }));
    const who = oneOf(game.acting);
    if (who) takeTurn(who);
    else expect(run({ kind: "advance", combat: COMBAT }), "the GM can move on").toBe(true);
  }
  const who = [...game.sheets.keys()];
  Object.assign(game.stored, { fight: {}, member: {} });
  game.run({ kind: "settle", who, after: "fight" }, dice);
  return turns.length;
}

describe("core/mixing", () => {
  it("any valid mix plays a whole fight with no error, no hp out of bounds, and one turn each a round", () => {
    const played = new Set<string>();
    const property = fc.property(mixes, fc.nat(), (mix, seed) => {
      expect(problemsIn(mix, PARTS)).toEqual([]);
      if (play(mix, seed) > 0) for (const id of [...SLOTS.map((slot) => mix[slot]), ...mix.extras]) played.add(id);
    });
    fc.assert(property, { seed: 1, numRuns: FIGHTS, endOnFailure: true });
    expect([...PARTS.keys()].filter((id) => !played.has(id))).toEqual([]);
  }, 300_000);
});
