import type { KnownActor } from "../../play/figures";
import { explain, t } from "../../play/words";
import { NOWHERE, sizeUp } from "../../rules/core/situation";
import type { Weapon } from "../../rules/creature";
import { objectionTo } from "../../rules/table/refusal";
import { WORDINGS } from "../dialogs/attack-totals";
import { itemsOf } from "./items-of";
import { lookAtOwn } from "./look-at-own";

/** Sized up by the rules against nobody. */
function totalsFor(actor: KnownActor, weapon: Weapon | null, missile: boolean): object {
  let totals = {};
  const objection = objectionTo(() => {
    const { world, creature: attacker } = lookAtOwn(actor);
    const plain = {
      target: null,
      circumstances: [],
      bearing: null,
      whereabouts: NOWHERE,
      modifiers: [],
      damageModifiers: [],
    };
    totals = WORDINGS[world.rules.chassis.id].row(sizeUp(world, { attacker, weapon, missile, ...plain }));
  });
  return objection ? { icon: "ban", problem: explain(objection) } : totals;
}

function weaponRows(actor: KnownActor, item: Item.OfType<"weapon">): object[] {
  const { id, name, img, system } = item;
  const { short, medium, long } = system.range;
  return (system.use === "thrown" ? [false, true] : [false]).map((thrown) => {
    const missile = thrown || system.use === "missile";
    return {
      id,
      img,
      thrown,
      name: thrown ? t("Sheet.thrown", { name }) : name,
      roll: t(thrown ? "Sheet.throwItem" : "Sheet.attackWith", { name }),
      times: system.attacks > 1 ? system.attacks : null,
      range: missile && long > 0 ? t("Sheet.ranges", { short, medium, long }) : null,
      ...totalsFor(actor, system.weapon, missile),
    };
  });
}

/** One row for each way to attack with what is in hand. */
export function attackRows(actor: KnownActor): object[] {
  const ready = itemsOf(actor, "weapon").filter(({ system }) => system.equipped && system.weapon);
  const fists = { name: t("Sheet.unarmed"), roll: t("Sheet.attackWith", { name: t("BareHands") }) };
  return [...ready.flatMap((item) => weaponRows(actor, item)), { ...fists, ...totalsFor(actor, null, false) }];
}
