import { mapValues } from "es-toolkit";
import { signed, t } from "../../../play/words";
import { d20Of } from "../../../rules/creature";
import { CLASS_TABLES } from "../../../rules/d20/class-tables";
import { ABILITIES } from "../../../rules/d20/scores";
import { BONUSES } from "../../../rules/d20/stats";
import { d20Figures } from "../actor-figures";
import { entry } from "../entries";
import { primeEntry } from "../prime-entry";
import type { Layout } from "./layout";

function pathsOf(item: Item.Implementation): string[] {
  if (item.is("weapon")) return ["damage", "attackBonus", "damageBonus"];
  if (item.is("armour")) return ["bonus"];
  if (item.is("class")) return ["hitDie", "hpAfterNine", "cap", "fullFirstDie"];
  return item.is("spell", "ability", "gear") && item.system.effect !== "none" ? ["formula"] : [];
}

export function bonusesIn(block: string): Record<string, string> {
  return Object.fromEntries([
    ...BONUSES.map((bonus) => [`system.${block}.bonus.${bonus}`, t(`Sheet.bonus.${bonus}`)] as const),
    ...ABILITIES.map((ability) => [`system.${block}.scores.${ability}`, t(`Term.${ability}`)] as const),
  ]);
}

export const d20Layout: Layout = {
  character: {
    top: ["header", "state", "banner", "scores", "vitals", "saves", "attacks"].map((name) => `actor/${name}`),
    figures: "actor/overrides",
  },
  npc: { top: ["actor/title", "actor/state", "actor/banner", "actor/stat-block"], figures: "actor/training" },
  describe: (actor, profile) => ({ figures: d20Figures(actor, d20Of({ id: actor.uuid, profile })) }),
  itemEntries: (item) => [
    ...pathsOf(item).map((path) => entry(item, `d20.${path}`)),
    ...(item.is("class") ? [primeEntry(item, "d20", item.system.d20?.levels.map(({ xp }) => xp) ?? [])] : []),
  ],
  itemDetail: (item) =>
    item.is("armour")
      ? t("Sheet.armourBonus", { bonus: signed(item.system.d20?.bonus ?? 0) })
      : item.is("weapon")
        ? item.system.d20?.damage
        : undefined,
  classes: () =>
    mapValues(CLASS_TABLES, (d20, id) => ({
      label: t(`ClassTable.${id}.label`),
      name: t(`ClassTable.${id}.name`),
      system: { d20: foundry.utils.deepClone(d20) },
    })),
  bonuses: () => bonusesIn("d20"),
};
