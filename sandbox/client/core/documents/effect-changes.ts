import { ACTIVE_EFFECT_MODES } from "../../../common/constants";
import { getProperty, setProperty, type Source } from "../../../common/objects";
import {
  AnyField,
  ArrayField,
  BooleanField,
  DataModel,
  NumberField,
  SchemaField,
  StringField,
  TypeDataModel,
  type DataField,
  type DataSchema,
} from "../data";
import { Hooks } from "../hooks";
import { wholeNumberField } from "./document-fields";
import type { Document } from "./document";

/** A change in v14's shape, which v13's is turned into before it is applied. */
export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

const TYPE_OF_MODE = Object.keys(ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

export function fromV13Change({ key, value, mode = ACTIVE_EFFECT_MODES.ADD, priority }: Source): EffectChange {
  return { key, value, priority, type: TYPE_OF_MODE[Number(mode)] ?? "custom", phase: "initial" } as EffectChange;
}

export function priorityOf({ priority, type }: EffectChange): number {
  return priority ?? 10 * TYPE_OF_MODE.indexOf(type === "subtract" ? "add" : type);
}

function changesField(fields: DataSchema): DataField {
  const key = new StringField({ required: true });
  return new ArrayField(new SchemaField({ key, priority: new NumberField(), ...fields }));
}

export function v13ChangesField(): DataField {
  return changesField({ value: new StringField({ required: true }), mode: wholeNumberField(ACTIVE_EFFECT_MODES.ADD) });
}

/** v14's model for effects of the `base` type. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  declare changes: EffectChange[];

  static override defineSchema(): DataSchema {
    return {
      changes: changesField({
        value: new AnyField({ required: true, initial: "" }),
        type: new StringField({ required: true, blank: false, initial: "add" }),
        phase: new StringField({ required: true, blank: false, initial: "initial" }),
      }),
    };
  }
}

/** A value outside the schema is cast to the kind of thing that is already there. */
function fieldAt(target: Document, key: string, current: unknown): DataField {
  const [head, ...rest] = key.split(".");
  const inSystem = head === "system" && target.system instanceof DataModel;
  const field = inSystem ? (target.system as DataModel).schema.getField(rest) : target.schema.getField(key);
  if (field) return field;
  if (typeof current === "number") return new NumberField();
  return typeof current === "boolean" ? new BooleanField() : new AnyField();
}

function combineNumbers(type: string, current: number, delta: number): number | undefined {
  return {
    add: current + delta,
    subtract: current - delta,
    multiply: current * delta,
    upgrade: Math.max(current, delta),
    downgrade: Math.min(current, delta),
  }[type];
}

function combine(field: DataField, current: unknown, { type, value }: EffectChange): unknown {
  if (type === "override" || (type === "add" && (current === null || current === undefined))) return value;
  if (field instanceof NumberField) return combineNumbers(type, Number(current), Number(value));
  if (field instanceof BooleanField)
    return Number(combineNumbers(type, Number(current), Number(field.clean(value)))) > 0;
  if (type !== "add") return current;
  if (field instanceof ArrayField) return [...(current as Iterable<unknown>), ...[value].flat()];
  return String(current) + String(value);
}

/** Changes the target's prepared data. A result that the field rejects is logged and left out. */
export function applyEffectChange(target: Document, change: EffectChange): Source {
  const current = getProperty(target, change.key);
  const changes: Source = {};
  if (change.type === "custom") {
    Hooks.call("applyActiveEffect", target, change, current, change.value, changes);
  } else {
    const field = fieldAt(target, change.key, current);
    const result = field.clean(combine(field, current, change));
    const failure = field.validate(result);
    if (failure) console.warn(`An effect on ${target.uuid} was not applied: ${failure.message}`);
    else changes[change.key] = field.initialize(result, target);
  }
  for (const [key, value] of Object.entries(changes)) setProperty(target, key, value);
  return changes;
}
