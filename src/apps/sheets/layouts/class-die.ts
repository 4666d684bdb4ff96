import { mapValues } from "es-toolkit";
import { signed, t } from "../../../play/words";
import { DIE_CLASSES, FIGHTING } from "../../../rules/asu/classes";
import { entry, type Entry } from "../entries";
import { primeEntry } from "../prime-entry";
import { classDieLines, selectIn } from "./class-die-lines";
import { bonusesIn } from "./d20";
import type { Layout } from "./layout";

function pathsOf(item: Item.Implementation): string[] {
  if (item.is("weapon")) return ["damage", "attackBonus", "damageBonus", "specialisation", "twoHanded", "makeshift"];
  if (item.is("armour")) return ["bonus", "heavy"];
  if (item.is("class")) return ["die", "armourCap"];
  return item.is("spell", "ability", "gear") && item.system.effect !== "none" ? ["formula"] : [];
}

function itemEntries(item: Item.Implementation): Entry[] {
  const entries = pathsOf(item).map((path) =>
    entry(item, `classDie.${path}`, path === "damage" ? "listedDamage" : path),
  );
  if (!item.is("class") || !item.system.classDie) return entries;
  const xp = { ...entry(item, "classDie.xp", "xpByLevel"), value: item.system.classDie.xp.join(" ") };
  return [...entries, selectIn(item, "fighting", FIGHTING), primeEntry(item, "classDie", item.system.classDie.xp), xp];
}

function itemDetail(item: Item.OfType<"weapon" | "armour">): string {
  if (item.is("armour")) {
    const { bonus = 0, heavy = false } = item.system.classDie ?? {};
    return t(heavy ? "ClassDie.heavyBonus" : "Sheet.armourBonus", { bonus: signed(bonus) });
  }
  const block = item.is("weapon") ? item.system.classDie : null;
  const listed = !item.actor?.items.some((one) => one.is("class")) && block?.damage;
  const traits = (["twoHanded", "makeshift"] as const).filter((trait) => block?.[trait]);
  return [...(listed ? [listed] : []), ...traits.map((trait) => t(`Field.${trait}`))].join(", ");
}

export const classDieLayout: Layout = {
  character: {
    top: [
      ...["header", "state", "banner", "scores", "vitals", "saves"].map((name) => `actor/${name}`),
      "class-die/reckoning",
      "actor/attacks",
    ],
    figures: "class-die/by-hand",
  },
  npc: {
    top: ["actor/title", "actor/state", "actor/banner", "class-die/die-stat-block", "actor/stat-block"],
    figures: "class-die/by-hand",
  },
  describe: classDieLines,
  itemEntries,
  itemDetail,
  classes: () =>
    mapValues(DIE_CLASSES, (classDie, id) => {
      const name = t(`ClassDie.class.${id}`);
      const label = t("ClassDie.choice", { name, die: classDie.die });
      return { name, label, system: { classDie: foundry.utils.deepClone(classDie) } };
    }),
  bonuses: () => bonusesIn("classDie"),
};
