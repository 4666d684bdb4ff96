import { cloneDeep, pickBy } from "es-toolkit";
import { actionFor, readCommand, type Command } from "../../../src/rules/actions";
import type { CardRecord } from "../../../src/rules/actions/action";
import { needsAim } from "../../../src/rules/actions/amend";
import type { Status, Vitals } from "../../../src/rules/creature";
import {
  freshFightState,
  freshMemberState,
  phaseOf,
  type FightState,
  type MemberState,
} from "../../../src/rules/fight/fight";
import { yetToAct } from "../../../src/rules/fight/order";
import { compileRuleset } from "../../../src/rules/ruleset/compile";
import type { Rules } from "../../../src/rules/ruleset/parts";
import { PRESETS } from "../../../src/rules/ruleset/presets";
import type { Ruleset } from "../../../src/rules/ruleset/ruleset";
import type { Note } from "../../../src/rules/table/note";
import type { Tape } from "../../../src/rules/table/recorded-table";
import type { Sheet } from "./creatures";
import { withDice, type Faces } from "./dice";
import { COMBAT, MemoryDraft, type Acting, type Campaign, type Stored } from "./draft";

/** Changes to the Agrimoor preset, and whether the GM confirms damage. */
export type Settings = Partial<Ruleset> & { readonly confirming?: boolean };

export interface Card {
  readonly id: string;
  readonly notes: readonly Note[];
  /** The `say` key of each note. */
  readonly said: readonly string[];
  readonly tape: Tape;
}

/** A world held in memory. `run` takes any command; the other verbs are short for the common ones. */
export class Game implements Campaign {
  readonly rules: Rules;
  readonly confirming: boolean;
  readonly stored: Stored = {
    vitals: {},
    statuses: {},
    stock: {},
    kit: {},
    affairs: {},
    thread: {},
    member: {},
    fight: {},
    clock: { world: { time: 0 } },
  };
  readonly sheets = new Map<string, Sheet>();
  readonly cards = new Map<string, CardRecord & { readonly author: string | undefined }>();
  readonly carriedOff: string[] = [];
  #commands = 0;

  constructor({ confirming = false, ...changes }: Settings, fighting: boolean) {
    const compiled = compileRuleset({ ...PRESETS.agrimoor, ...changes });
    if ("problems" in compiled) throw new Error(JSON.stringify(compiled.problems));
    this.rules = compiled.rules;
    this.confirming = confirming;
    if (fighting) this.stored.fight[COMBAT] = freshFightState();
  }

  /** Brings creatures into the world, and into the fight if there is one. */
  add(...sheets: Sheet[]): this {
    for (const sheet of sheets) {
      const { id, side } = sheet;
      this.sheets.set(id, sheet);
      for (const account of ["vitals", "statuses", "stock", "kit", "affairs"] as const)
        this.stored[account][id] = cloneDeep(sheet[account]);
      if (this.stored.fight[COMBAT]) this.stored.member[id] = freshMemberState(side);
    }
    return this;
  }

  /** Deletes a creature's token, as a GM clears away the slain. */
  remove(id: string): void {
    if (this.vitals(id).life === "dead") this.carriedOff.push(this.member(id).side);
    this.sheets.delete(id);
    Reflect.deleteProperty(this.stored.member, id);
  }

  endFight(): Card {
    const who = Object.keys(this.stored.member);
    Object.assign(this.stored, { fight: {}, member: {} });
    return this.run({ kind: "settle", who, after: "fight" });
  }

  setStatus(id: string, status: Status): void {
    Object.assign(this.stored.statuses[id] ?? {}, { [status]: true });
  }

  passTime(seconds: number): Card {
    this.stored.clock.world = { time: this.time + seconds };
    return this.run({ kind: "settle", who: [...this.sheets.keys()], after: "time" });
  }

  /** Checks a command, runs it, stores what changed and keeps its card. A refusal is thrown and stores nothing. */
  run(input: Command, faces: Faces = [], acting: Acting = {}): Card {
    const command = readCommand(input);
    const id = `card${++this.#commands}`;
    const { result, notes, tape } = withDice(faces, (table) => {
      const draft = new MemoryDraft(this, id, acting);
      actionFor(command.kind).run(draft, command, table);
      return draft;
    });
    const changes = result.ledger.changes();
    for (const { account, id: of, after } of changes) {
      const fields = { ...this.stored[account][of], ...JSON.parse(JSON.stringify(after)) };
      this.stored[account][of] = account === "statuses" ? pickBy(fields, Boolean) : fields;
    }
    const { amended, blows, withholding } = result;
    const multiplier = blows.length > 0 && (withholding || needsAim(result)) ? null : 1;
    if (amended) this.cards.set(amended.id, { ...amended, author: this.cards.get(amended.id)?.author });
    else this.cards.set(id, { id, blows, aimedAt: [], changes, multiplier, revision: 0, author: acting.as });
    return { id, notes, said: notes.map(({ say }) => say), tape };
  }

  /** Presses the button on a card that has this `say` key. */
  press({ notes }: Card, button: string, faces?: Faces, acting?: Acting): Card {
    const offer = notes.flatMap(({ offers = [] }) => offers).find(({ say }) => say === button);
    if (!offer) throw new Error(`The card does not offer "${button}"`);
    return this.run(offer.command as Command, faces, acting);
  }

  /** With a sword, unless another weapon is named. The faces are the d20 and then the damage. */
  attack(who: string, target: string | null, faces?: Faces, how: Acting & { weapon?: string | null } = {}): Card {
    const { weapon = "sword" } = how;
    return this.run({ kind: "attack", attacks: [{ who, weapon, aims: [{ target }] }] }, faces, how);
  }

  harm(who: string, amount: number, faces?: Faces): Card {
    return this.run({ kind: "harm", who: [who], effect: "damage", amount }, faces);
  }

  heal(who: string, amount: number, faces?: Faces): Card {
    return this.run({ kind: "harm", who: [who], effect: "healing", amount }, faces);
  }

  deathSave(who: string, face: number): Card {
    return this.run({ kind: "deathSave", who }, [face]);
  }

  amend({ id }: Card, multiplier: 0 | 0.5 | 1 | 2, faces?: Faces): Card {
    return this.run({ kind: "amend", card: id, multiplier }, faces);
  }

  undo(card: Card, faces?: Faces): Card {
    return this.amend(card, 0, faces);
  }

  /** Sides roll in alphabetical order, here and in every later round: "foes" before "party". */
  begin(faces?: Faces, { surprise = false } = {}): Card {
    return this.run({ kind: "begin", combat: COMBAT, surprise }, faces);
  }

  next(faces?: Faces): Card {
    return this.run({ kind: "advance", combat: COMBAT }, faces);
  }

  nextRound(faces?: Faces): Card {
    return this.run({ kind: "advance", combat: COMBAT, by: "round" }, faces);
  }

  back(faces?: Faces): Card {
    return this.run({ kind: "advance", combat: COMBAT, by: "back" }, faces);
  }

  endTurn(member: string, faces?: Faces, acting?: Acting): Card {
    return this.run({ kind: "endTurn", combat: COMBAT, member }, faces, acting);
  }

  changeSide(member: string, side: string): Card {
    return this.run({ kind: "editMembers", combat: COMBAT, members: [member], side });
  }

  reroll(group: string, faces?: Faces): Card {
    return this.run({ kind: "rollInitiative", combat: COMBAT, group, again: true }, faces);
  }

  /** A draft to call a rule on directly. Nothing done to it is stored. */
  look(): MemoryDraft {
    return new MemoryDraft(this, "look");
  }

  vitals(id: string): Vitals {
    return this.stored.vitals[id] as Vitals;
  }

  member(id: string): MemberState {
    return this.stored.member[id] as MemberState;
  }

  get state(): FightState {
    return this.stored.fight[COMBAT] as FightState;
  }

  get time(): number {
    return this.look().clock.time;
  }

  get phase(): string {
    return phaseOf(this.state);
  }

  /** The groups in each of this round's steps. */
  get order(): string[][] {
    return this.state.round?.steps?.map(({ groups }) => groups) ?? [];
  }

  /** Those in the current step who have still to act. */
  get acting(): string[] {
    const draft = this.look();
    return draft.fight ? yetToAct(draft, draft.fight).map(({ id }) => id) : [];
  }
}

/** Creatures with no fight among them. */
export function scene(sheets: readonly Sheet[], settings: Settings = {}): Game {
  return new Game(settings, false).add(...sheets);
}

/** A fight that has yet to begin. */
export function muster(sheets: readonly Sheet[], settings: Settings = {}): Game {
  return new Game(settings, true).add(...sheets);
}

/** Initiative faces for "foes" and "party", when neither has a DEX modifier. */
export const PARTY_FIRST = [1, 4];
export const FOES_FIRST = [4, 1];
export const TIED = [2, 2];

/** A fight in its first step, after these initiative faces. */
export function fight(sheets: readonly Sheet[], initiative: Faces = PARTY_FIRST, settings: Settings = {}): Game {
  const game = muster(sheets, settings);
  game.begin(initiative);
  return game;
}
