import { isV14 } from "./generation";

/** A global of v14, which the v13 declarations do not know. */
declare const _replace: (value: object) => object;

/** The part of an update that replaces a field whole, where Foundry would otherwise merge into it. */
export function replacing(key: string, value: object): Record<string, object> {
  return isV14() ? { [key]: _replace(value) } : { [`==${key}`]: value };
}
