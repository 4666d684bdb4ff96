import { mapValues } from "es-toolkit";
import { signed, t } from "../../play/words";
import { KITS, TRAVELLING_GEAR, type KitId } from "../../rules/creation/kits";
import { pointsLeft, scoreRange, TRAINING_RANGE, type Plan, type Range } from "../../rules/creation/plan";
import { bestFor, type Vocation, type Vocations } from "../../rules/creation/vocations";
import { ABILITIES, modifierFor, type Scores } from "../../rules/d20/scores";
import { plainFigures, writeDice } from "../../rules/table/formula";
import { sumOf } from "../../rules/table/note";
import { refuse } from "../../rules/table/refusal";
import { ATTRIBUTES, SKILLS, STARTING_POINTS } from "../../rules/warbands/stats";
import type { Stores } from "./build";

/** A character as far as it has been entered. Whatever has not been chosen follows from what has. */
export class Sketch {
  /** By the name of the input, as it was typed. */
  readonly entered: Partial<Record<string, string>> = {};

  constructor(readonly vocations: Vocations) {}

  get rolled(): boolean {
    return this.vocations[0].class !== undefined;
  }

  get unscored(): boolean {
    return this.rolled && ABILITIES.every((ability) => !this.entered[ability]?.trim());
  }

  get vocation(): Vocation {
    const { vocations, entered } = this;
    const scores = Object.fromEntries(ABILITIES.map((ability) => [ability, Number(entered[ability]) || 0]));
    return vocations.find(({ id }) => id === entered.vocation) ?? bestFor(vocations, scores);
  }

  get kit(): KitId {
    const { kits } = this.vocation;
    return kits.find((id) => id === this.entered.kit) ?? kits[0];
  }

  get name(): string {
    return this.entered.name?.trim() || t("Creation.nameless");
  }

  #text(field: string): string {
    const { suggested } = this.vocation;
    const figures: Partial<Record<string, number>> = { ...suggested?.scores, ...suggested?.training };
    return this.entered[field] ?? String(figures[field] ?? "");
  }

  /** NaN unless it is a whole number in range. */
  #figure(field: string, [min, max]: Range): number {
    const text = plainFigures(this.#text(field)).trim();
    return /^\d*$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : NaN;
  }

  #checked(field: string, term: string, [min, max]: Range): number {
    const figure = this.#figure(field, [min, max]);
    if (!Number.isNaN(figure)) return figure;
    const value = this.#text(field).trim();
    return refuse({ say: value ? "outOfRange" : "creation.missing", values: { term, value, min, max } });
  }

  /** Refuses an entry that cannot be read. */
  get plan(): Plan {
    const { name, vocation, kit } = this;
    const scores = ABILITIES.map((ability) => [ability, this.#checked(ability, ability, scoreRange(vocation))]);
    const skills = this.rolled ? [] : SKILLS;
    const training = Object.fromEntries(skills.map((one) => [one, this.#checked(one, "training", TRAINING_RANGE)]));
    return { name, scores: Object.fromEntries(scores) as Scores, training, vocation: vocation.id, kit };
  }

  /** What changes beside the inputs as they are typed in, by the name of each `output`. */
  get tallies(): Record<string, string> {
    const scores = Object.fromEntries(ABILITIES.map((one) => [one, this.#figure(one, scoreRange(this.vocation))]));
    if (this.rolled) return mapValues(scores, (score) => (score ? signed(modifierFor(score)) : ""));
    const left = pointsLeft(Object.values(scores).map((score) => score || 0));
    return { points: t(left < 0 ? "Creation.over" : "Creation.left", { points: Math.abs(left), of: STARTING_POINTS }) };
  }

  #detail({ id, class: trained }: Vocation): string {
    if (!trained) return t(`Creation.vocation.${id}.hint`);
    const { dice, modifiers, least } = trained.firstHp(modifierFor(this.#figure("con", [3, 18]) || 10));
    const flat = sumOf(modifiers);
    const kept = dice?.keep && t(`Creation.keep.${dice.keep}`, { count: dice.count, sides: dice.sides });
    const hp = dice ? (kept ?? writeDice(dice) + (flat ? signed(flat) : "")) : Math.max(least, flat);
    return t("Creation.classDetail", { hp, primes: trained.primes.map((one) => t(`Modifier.${one}`)).join(", ") });
  }

  describe(stores: Stores): object {
    const { vocation, rolled } = this;
    const list = (slugs: readonly string[]): string => slugs.map((slug) => stores(slug).name).join(", ");
    const input = (field: string, label: string): object => ({ field, label, value: this.#text(field) });
    return {
      rolled,
      name: this.entered.name,
      scores: (rolled ? ABILITIES : ATTRIBUTES).map((ability) => input(ability, t(`Term.${ability}`))),
      training: rolled ? [] : SKILLS.map((skill) => input(skill, t(`Modifier.skill.${skill}`))),
      vocations: this.vocations.map((one) => ({
        id: one.id,
        label: one.class ? stores(one.class.slug).name : t(`Creation.vocation.${one.id}.name`),
        detail: this.#detail(one),
        checked: one === vocation,
      })),
      kits: vocation.kits.map((id) => ({
        id,
        label: t(`Creation.kit.${id}`),
        detail: list([...KITS[id].spells, ...KITS[id].equipment]),
        checked: id === this.kit,
      })),
      gear: t("Creation.gear", { gear: list(TRAVELLING_GEAR) }),
    };
  }
}
