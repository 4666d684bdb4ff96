import type { ClassTable } from "../../rules/d20/classes";
import { SAVES } from "../../rules/d20/saves";
import { block, each, flag, group, list, whole, wholeOrBlank } from "../fields";
import { described } from "./item-fields";

function classFields() {
  const level = group({
    xp: whole(0, { min: 0 }),
    attack: whole(),
    saves: group(each(SAVES, () => whole(14, { min: 1, max: 30 }))),
    slots: list(whole(0, { min: 0, max: 99 })),
  });
  return {
    d20: block({
      hitDie: whole(6, { min: 2, max: 20 }),
      hpAfterNine: whole(1, { min: 0 }),
      fullFirstDie: flag(),
      cap: wholeOrBlank({ min: 1, max: 36 }),
      levels: list(level),
    }),
    ...described(),
  };
}

export class ClassModel extends foundry.abstract.TypeDataModel<ReturnType<typeof classFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof classFields> {
    return classFields();
  }

  get table(): ClassTable | null {
    return this.d20;
  }
}
