import type { ClassTable } from "../../rules/d20/classes";
import { classBlocks } from "../chassis/blocks";
import { describedFields } from "./item-fields";

function classFields() {
  return { ...classBlocks(), ...describedFields() };
}

export class ClassModel extends foundry.abstract.TypeDataModel<ReturnType<typeof classFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof classFields> {
    return classFields();
  }

  get table(): ClassTable | null {
    return this.d20;
  }
}
