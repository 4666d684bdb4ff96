import { mapValues } from "es-toolkit";

/** The parts of a Foundry data field that decide what is stored. */
export interface Field {
  nullable?: boolean;
  fields?: Record<string, Field>;
  types?: Record<string, Field>;
  element?: Field;
}

export interface Model {
  schema: Field & { clean(source: object): unknown };
}

/** Data models by document name, then by type. */
export type Models = Record<string, Record<string, Model>>;

/**
 * Describes the stored format in the usual shape of `template.json`. Defaults say nothing of what an empty array or
 * a null block would hold, so `fields` lists every path with its kind.
 */
export function describeModels(models: Models): Record<string, unknown> {
  const defaults = mapValues(models, (types) => ({
    types: Object.keys(types),
    ...mapValues(types, ({ schema }) => schema.clean({})),
  }));
  const fields = mapValues(models, (types) => mapValues(types, ({ schema }) => Object.fromEntries(kindsIn(schema))));
  return { ...defaults, fields };
}

function kindsIn(parent: Field, prefix = ""): [path: string, kind: string][] {
  const children = parent.element ? { "*": parent.element } : (parent.fields ?? parent.types ?? {});
  return Object.entries(children).flatMap(([name, field]): [string, string][] => [
    [prefix + name, field.constructor.name + (field.nullable ? " or null" : "")],
    ...kindsIn(field, `${prefix}${name}.`),
  ]);
}
