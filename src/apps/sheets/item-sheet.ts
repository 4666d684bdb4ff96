import { chassisOf } from "../../data/actor/in-force";
import { atLevel } from "../../rules/d20/classes";
import { confirm } from "../dialogs/ask";
import { CONVERSION_ACTIONS, noticeFor } from "../switching/offers";
import { classChoices, classNamed } from "./class-choice";
import { itemEntries, levelTable } from "./item-entries";
import { partsFrom } from "./parts";
import { AffraySheetMixin, type Context } from "./sheet-mixin";

async function changeLevels(this: AffrayItemSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const { item } = this;
  if (!item.is("class") || !item.system.table) return;
  const { table } = item.system;
  const levels =
    "add" in target.dataset ? [...table.levels, atLevel(table, table.levels.length + 1)] : table.levels.slice(0, -1);
  await item.update({ system: { d20: { levels: levels.map((level) => ({ ...level, slots: [...level.slots] })) } } });
}

async function fillClass(item: Item.OfType<"class">, id: string): Promise<void> {
  const data = classNamed(item.actor, id);
  if (!data) return;
  const chassis = chassisOf(item.actor);
  const blank = chassis === "d20" ? !item.system.table?.levels.length : item.lacksStats(chassis);
  if (blank || (await confirm("fillClass", { old: item.name, name: data.name }))) {
    await item.update({ system: data.system });
  }
}

export class AffrayItemSheet extends AffraySheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["item"],
    position: { width: 480 },
    actions: { ...CONVERSION_ACTIONS, changeLevels },
  };

  static override PARTS = partsFrom(
    "item/header",
    "shared/unconverted",
    "item/details",
    "item/levels",
    "shared/notes",
    "shared/effects",
  );

  protected override describe(): Context {
    const { item } = this;
    return {
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      unconverted: noticeFor(item),
      entries: itemEntries(item),
      ...(item.is("class") ? { classChoices: classChoices(item.actor), levels: levelTable(item) } : {}),
    };
  }

  protected override store(input: HTMLInputElement): Promise<void> {
    const { item } = this;
    return input.name === "classTable" && item.is("class") ? fillClass(item, input.value) : super.store(input);
  }
}
