import { range, sum } from "es-toolkit";
import { refOf, type KnownActor } from "../../play/figures";
import { surroundingsOf } from "../../play/map/surroundings";
import { signed, t } from "../../play/words";
import type { Creature } from "../../rules/creature";
import { sumOf } from "../../rules/table/note";
import { fatigueFrom, manaOf, targetToCast } from "../../rules/warbands/casting";
import { attributeFor, PER_FATIGUE, percentileOf } from "../../rules/warbands/check";
import { MOST_FATIGUE } from "../../rules/warbands/fatigue";
import { reaction } from "../../rules/warbands/reaction";
import { targetOfTest, type Test } from "../../rules/warbands/skills";
import { ATTRIBUTES, REACTION_CHOICES, SKILLS, STARTING_POINTS } from "../../rules/warbands/stats";
import type { World } from "../../rules/world";
import { checkName } from "../dialogs/skill-dialog";
import { choiceEntry, entry, figureEntry, type Entry } from "./entries";

interface TestRow {
  readonly id: Test;
  readonly roll: string;
  readonly target: number;
  readonly entry: Entry;
}

function testRows(actor: KnownActor, world: World, creature: Creature): Record<"attributes" | "skills", TestRow[]> {
  const { attributes, training } = percentileOf(creature);
  const circumstances = actor.pack ? [] : surroundingsOf(refOf(actor));
  const rowOf = (id: Test, path: string, inPlay: number, label: string): TestRow => ({
    id,
    roll: checkName(id),
    target: sumOf(targetOfTest(world, creature, id, circumstances)),
    entry: { ...figureEntry(entry(actor, `percentile.${path}.${id}`), inPlay), label },
  });
  return {
    attributes: ATTRIBUTES.map((id) => ({
      ...rowOf(id, "attributes", attributes[id], t(`Term.${id}`)),
      short: t(`Sheet.short.${id}`),
    })),
    skills: SKILLS.map((id) => {
      const name = t(`Modifier.skill.${id}`);
      const attribute = t(`Sheet.short.${attributeFor(creature, id)}`);
      return { ...rowOf(id, "training", training[id], t("Warbands.trainingIn", { name })), name, attribute };
    }),
  };
}

function spellRows(creature: Creature): object[] {
  return creature.profile.powers
    .filter(({ source }) => source === "spell")
    .map((power) => {
      const { id, name, effect, formula, mana = 0 } = power;
      const level = fatigueFrom(creature, mana);
      return {
        id,
        name,
        mana,
        target: sumOf(targetToCast(creature, power)),
        does: effect === "none" ? null : t(`Sheet.does.${effect}`, { formula }),
        overcast: level > 0 ? t("Warbands.overcast", { level }) : null,
      };
    });
}

function reserve(value: Entry, left: number, max: Entry, most: number): object {
  return {
    value: { ...value, value: left },
    max: figureEntry(max, most),
    percent: most && Math.round((100 * left) / most),
  };
}

function fatigueOf({ affairs: { fatigue } }: Creature): object {
  return {
    penalty: fatigue > 0 ? signed(fatigue * PER_FATIGUE) : null,
    // Pressing the last filled pip empties it.
    pips: range(1, MOST_FATIGUE + 1).map((level) => ({
      label: t("Say.fatigue.remark", { level }),
      filled: level <= fatigue,
      sets: level === fatigue ? level - 1 : level,
    })),
  };
}

/** The numbers of the percentile chassis, worded for the templates. */
export function percentileSheet(actor: KnownActor, world: World, creature: Creature): object {
  const { maxMana, dr, difficulty, bonus } = percentileOf(creature);
  const { maxHp, speed, powers } = creature.profile;
  const field = (path: string, label?: string): Entry => entry(actor, `percentile.${path}`, label);
  const shared = sum(Object.values(actor.system._source.percentile?.attributes ?? {}));
  const { attributes, skills } = testRows(actor, world, creature);
  const npc = actor.is("npc");
  const printed = [
    figureEntry(field("printed.difficulty", "difficultyToHit"), difficulty),
    figureEntry(field("printed.dr"), dr),
    figureEntry(field("printed.speed"), speed),
  ];
  const hp = reserve(field("hp.value", "hp"), actor.system.hp.value, field("hp.max", "maxHp"), maxHp);
  const mana = reserve(entry(actor, "mana"), manaOf(creature), field("maxMana"), maxMana);
  return {
    npc,
    attributes,
    skills,
    points: t("Warbands.points", { shared, of: STARTING_POINTS }),
    reserves: [
      { ...hp, kind: "hp", hint: "AFFRAY.Sheet.hpHint" },
      { ...mana, kind: "mana" },
    ],
    fatigue: fatigueOf(creature),
    dr,
    speed,
    printed,
    // An NPC's stat block shows what is printed, and leaves what its targets are made of to the last page.
    adjustments: [
      ...(npc ? [...attributes, ...skills].map((row) => row.entry) : printed),
      figureEntry(field("bonus.damage", "flatDamage"), bonus.damage, { bonus: true }),
      choiceEntry(actor, "percentile.castsWith", ["wis", "int"]),
    ],
    reaction: world.rules.has(reaction.id) && choiceEntry(actor, "percentile.reaction", REACTION_CHOICES),
    spells: spellRows(creature),
    talents: powers.filter(({ talent }) => talent).map(({ id, name }) => ({ id, name })),
  };
}
