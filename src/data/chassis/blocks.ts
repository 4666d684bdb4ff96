import { CHASSIS_IDS, type ChassisId } from "../../rules/chassis";
import { groupOrBlank } from "../fields";
import { CLASS_DIE_ITEM_FIELDS } from "./class-die";
import { D20_ITEM_FIELDS } from "./d20";
import { PERCENTILE_ITEM_FIELDS } from "./percentile";

// Chassis never share figures, so each has a block of its own, null until it is needed. Switching writes nothing.

export function weaponBlocks() {
  return {
    d20: groupOrBlank(D20_ITEM_FIELDS.weapon()),
    percentile: groupOrBlank(PERCENTILE_ITEM_FIELDS.weapon()),
    classDie: groupOrBlank(CLASS_DIE_ITEM_FIELDS.weapon()),
  };
}

export function armourBlocks() {
  return {
    d20: groupOrBlank(D20_ITEM_FIELDS.armour()),
    percentile: groupOrBlank(PERCENTILE_ITEM_FIELDS.armour()),
    classDie: groupOrBlank(CLASS_DIE_ITEM_FIELDS.armour()),
  };
}

export function powerBlocks() {
  return {
    d20: groupOrBlank(D20_ITEM_FIELDS.power()),
    percentile: groupOrBlank(PERCENTILE_ITEM_FIELDS.power()),
    classDie: groupOrBlank(CLASS_DIE_ITEM_FIELDS.power()),
  };
}

/** The percentile chassis has no classes. */
export function classBlocks() {
  return { d20: groupOrBlank(D20_ITEM_FIELDS.class()), classDie: groupOrBlank(CLASS_DIE_ITEM_FIELDS.class()) };
}

interface Blocked {
  readonly _source: object;
  readonly schema: { readonly fields: object };
}

/** A block with every default filled in, or null if this kind of document has none for the chassis. */
export function blankBlock({ schema }: Blocked, chassis: ChassisId): object | null {
  const fields = schema.fields as Partial<Record<ChassisId, { clean(value: object): object }>>;
  return fields[chassis]?.clean({}) ?? null;
}

export function blockOf({ _source }: Blocked, chassis: ChassisId): object | null {
  return (_source as Partial<Record<ChassisId, object | null>>)[chassis] ?? null;
}

/** What a new document is given, unless it comes with figures for some chassis already. */
export function firstBlock(system: Blocked, chassis: ChassisId): Partial<Record<ChassisId, object>> {
  const block = CHASSIS_IDS.some((id) => blockOf(system, id)) ? null : blankBlock(system, chassis);
  return block ? { [chassis]: block } : {};
}
