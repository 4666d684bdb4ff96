import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { ruleName, t } from "../../../play/words";
import { objectionTo } from "../../../rules/table/refusal";
import { ATTRIBUTES, PERCENTILE_BONUSES, SKILLS, TALENTS } from "../../../rules/warbands/stats";
import { wantsDialog } from "../../dialogs/roll-form";
import { rollSkill } from "../../dialogs/skill-dialog";
import { entry, type Entry } from "../entries";
import { lookAtOwn } from "../look-at-own";
import { percentileSheet } from "../percentile-figures";
import { readWhole } from "../save-field";
import type { Layout } from "./layout";

function itemEntries(item: Item.Implementation): Entry[] {
  const fields = (...paths: string[]): Entry[] => paths.map((path) => entry(item, `percentile.${path}`));
  if (item.is("weapon")) return fields("damage", "attackBonus", "damageBonus", "finesse");
  if (item.is("armour")) return fields("dr");
  if (!item.is("spell", "ability", "gear")) return [];
  const amount = item.system.effect === "none" ? [] : [entry(item, "percentile.formula", "amountOrDice")];
  if (item.is("spell")) return [...amount, ...fields("mana", "difficulty")];
  if (!item.is("ability")) return amount;
  const choices = { "": t("Sheet.none"), ...Object.fromEntries(TALENTS.map((rule) => [rule, ruleName(rule)])) };
  return [...amount, { ...entry(item, "percentile.talent"), choices }];
}

export const percentileLayout: Layout = {
  character: {
    top: [
      "percentile/colours",
      "actor/state",
      "actor/banner",
      "percentile/attributes",
      "percentile/reserves",
      "percentile/skills",
      "percentile/arms",
    ],
    figures: "percentile/adjustments",
  },
  npc: {
    top: ["actor/title", "actor/state", "actor/banner", "percentile/foe", "percentile/reserves", "percentile/arms"],
    figures: "percentile/adjustments",
  },

  describe(actor) {
    let percentile: object | undefined;
    // Under rules that do not compile there is nothing to work out, and the sheet's state says why.
    objectionTo(() => {
      const { world, creature } = lookAtOwn(actor);
      percentile = percentileSheet(actor, world, creature);
    });
    return { percentile };
  },

  actions: {
    async skillCheck(actor, event, target) {
      const test = [...SKILLS, ...ATTRIBUTES].find((one) => one === target.dataset.test);
      if (test) await rollSkill(actor, test, wantsDialog(event));
    },
    setFatigue: (actor, _event, target) =>
      act({ kind: "fatigue", who: refOf(actor), level: Number(target.dataset.level) }),
  },

  async store(actor, input) {
    if (input.name !== "system.mana") return false;
    const left = readWhole(input, { min: 0, max: actor.system.profile?.percentile?.maxMana });
    if (typeof left === "number") await act({ kind: "mana", who: refOf(actor), left });
    return true;
  },

  itemEntries,
  itemDetail(item) {
    if (item.is("armour")) return t("Warbands.drOf", { dr: item.system.percentile?.dr ?? 0 });
    const block = item.is("weapon") ? item.system.percentile : null;
    return block ? t(block.finesse ? "Warbands.finesse" : "Sheet.does.damage", { formula: block.damage }) : undefined;
  },
  classes: () => ({}),
  bonuses: () =>
    Object.fromEntries([
      ...PERCENTILE_BONUSES.map((id) => [`system.percentile.bonus.${id}`, t(`Warbands.bonus.${id}`)] as const),
      ...ATTRIBUTES.map((id) => [`system.percentile.attributes.${id}`, t(`Term.${id}`)] as const),
      ...SKILLS.map((id) => [`system.percentile.training.${id}`, t(`Modifier.skill.${id}`)] as const),
    ]),
};
