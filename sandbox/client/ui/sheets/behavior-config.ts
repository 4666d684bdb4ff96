import { DataModel, SchemaField, SetField, type DataField } from "../../core/data";
import { ArrayField, ObjectField } from "../../core/data/fields";
import type { GivenOptions } from "../api/options";
import { make } from "../dom";
import { fieldGroup } from "../templates/field-inputs";
import { CONFIG, getProperty, localize, type RegionBehavior } from "../world";
import { PlainSheet, submitFooter } from "./plain-sheet";

export function behaviorLabel(type: string): string {
  return localize(CONFIG.RegionBehavior.typeLabels[type] ?? type);
}

/** Lists and free-form objects have no input, and are left out. */
function formFields(field: DataField): DataField[] {
  if (field instanceof SchemaField) return field.values().flatMap(formFields);
  return field instanceof SetField || !(field instanceof ArrayField || field instanceof ObjectField) ? [field] : [];
}

export class RegionBehaviorConfig extends PlainSheet<RegionBehavior> {
  static override DEFAULT_OPTIONS: GivenOptions = { classes: ["region-behavior-config"] };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { schema, system, type, _source: source } = this.document;
    const group = (field: DataField | undefined, label?: string): HTMLElement =>
      fieldGroup(field, { label, value: getProperty(source, field?.fieldPath ?? ""), rootId: this.id, localize: true });
    const own = system instanceof DataModel ? formFields(system.schema).map((field) => group(field)) : [];
    return [
      group(schema.get("name"), "Name"),
      group(schema.get("disabled"), "Disabled"),
      make("fieldset", {}, make("legend", {}, behaviorLabel(type)), ...own),
      submitFooter("Update Behaviour"),
    ];
  }
}
