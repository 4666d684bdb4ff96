import { clamp } from "es-toolkit";
import type { Profile, Role } from "../../rules/creature";
import { SAVES } from "../../rules/d20/saves";
import { ABILITIES } from "../../rules/d20/scores";
import { BONUSES, d20Stats, type D20Sheet } from "../../rules/d20/stats";
import type { ClassTable } from "../../rules/d20/classes";
import { HIGHEST_LEVEL } from "../../rules/labyrinth/level-caps";
import {
  choice,
  each,
  flag,
  group,
  groupOrBlank,
  jsonOrBlank,
  list,
  prose,
  text,
  whole,
  wholeOrBlank,
} from "../fields";
import type { ServiceRecord } from "./service";

const SCORE = { min: 1, max: 30 };

/** The part of the d20 block that characters and NPCs share. */
export function d20Fields() {
  return {
    scores: group(each(ABILITIES, () => whole(10, SCORE))),
    level: whole(1, { min: 0, max: HIGHEST_LEVEL }),
    xp: whole(0, { min: 0 }),
    // A blank value is unhurt. A blank maximum is the average, and is rolled when a monster is put on the map.
    hp: group({ value: wholeOrBlank({ min: 0 }), max: wholeOrBlank({ min: 1 }) }),
    printed: group({
      ac: wholeOrBlank(),
      attack: wholeOrBlank(),
      speed: wholeOrBlank({ min: 0 }),
      saves: group(each(SAVES, () => wholeOrBlank({ min: 1, max: 30 }))),
    }),
    bonus: group(each(BONUSES, () => whole())),
  };
}

export function actorFields() {
  return {
    // Whether it is dying, stable or dead is a status effect, so that the token HUD and the rules cannot disagree.
    vitals: group({
      savesTried: whole(0, { min: 0 }),
      savesOwed: whole(0, { min: 0 }),
      wakesAt: wholeOrBlank(),
      held: groupOrBlank({ since: text(), spill: whole(), struck: whole(), healed: whole() }),
      lastBlow: text(),
    }),
    /** Counts the commands that have changed it, which tells an interrupted commit what is left to write. */
    revision: whole(0, { min: 0 }),
    gold: whole(0, { min: 0 }),
    slotsSpent: list(whole(0, { min: 0 })),
    breath: wholeOrBlank({ min: 0 }),
    illWill: whole(0, { min: 0 }),
    employer: text(),
    loyalty: wholeOrBlank({ min: 2, max: 12 }),
    service: jsonOrBlank<ServiceRecord>(),
    /** Its player has left it at home. */
    resting: flag(),
    shieldHand: choice(["left", "right"]),
    alignment: text(),
    notes: prose(),
  };
}

type D20Block = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof d20Fields>>;

export interface Nature extends Pick<D20Sheet, "hitDice" | "saveAs" | "alwaysHit"> {
  readonly role: Role;
  /** Asked for at each reading, because the rules in force change without the actor changing. */
  readonly morale: () => number | null;
}

export interface Prepared {
  /** What the rules read. Null for an actor with no stats for the chassis. */
  profile: Profile | null;
  /** For token bars. */
  hp: { value: number; max: number };
}

export function classTableOf(actor: Actor.Implementation): ClassTable | null {
  return actor.items.contents.find((item) => item.is("class"))?.system.table ?? null;
}

/** Works out an actor's figures from its block, its items and what kind of being it is. */
export function prepareActor(actor: Actor.Implementation, block: D20Block | null, nature: Nature): Prepared {
  if (!block) return { profile: null, hp: { value: 0, max: 0 } };
  const items = actor.items.contents;
  const d20 = d20Stats({
    ...nature,
    scores: block.scores,
    level: block.level,
    maxHp: block.hp.max,
    printed: block.printed,
    bonus: block.bonus,
    worn: items.flatMap((item) => (item.is("armour") ? (item.system.worn ?? []) : [])),
    classTable: classTableOf(actor),
  });
  const profile: Profile = {
    role: nature.role,
    // An unlinked token's actor has the id of the actor that it was made from.
    kind: actor.id ?? "",
    get morale(): number | null {
      return nature.morale();
    },
    maxHp: d20.maxHp,
    shieldHand: actor.is("character", "npc") ? actor.system.shieldHand : "left",
    shields: items.flatMap((item) => (item.is("armour") && item.system.worn?.slot === "shield" ? (item.id ?? []) : [])),
    d20,
    weapons: items.flatMap((item) => (item.is("weapon") ? (item.system.weapon ?? []) : [])),
    powers: items.flatMap((item) => (item.is("spell", "ability", "gear") ? item.system.power : [])),
  };
  return { profile, hp: { value: clamp(block.hp.value ?? d20.maxHp, 0, d20.maxHp), max: d20.maxHp } };
}
