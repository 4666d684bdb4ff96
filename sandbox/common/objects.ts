import { isEqual, isPlainObject } from "es-toolkit";

/** Plain data, as stored and as sent over the wire. */
export type Source = Record<string, unknown>;

/** Key prefixes with which an update deletes a key, or replaces its value without merging. */
export const DELETE = "-=";
export const REPLACE = "==";

export function isSource(value: unknown): value is Source {
  return isPlainObject(value);
}

export function sourceOf(value: unknown): Source {
  return isSource(value) ? value : {};
}

export function sourcesOf(value: unknown): Source[] {
  return Array.isArray(value) ? value.filter(isSource) : [];
}

/** The key that an update's key acts on. */
export function bareKey(key: string): string {
  return key.startsWith(DELETE) || key.startsWith(REPLACE) ? key.slice(2) : key;
}

/** What is left of a value after it has crossed the wire. */
export function throughJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

/** Copies arrays and plain objects. As in Foundry, Sets and class instances are shared with the original. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isSource(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object !== null && path in object) return Reflect.get(object, path);
  return path
    .split(".")
    .reduce<unknown>((at, key) => (typeof at === "object" && at !== null ? Reflect.get(at, key) : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (UNSAFE_KEYS.has(key)) return false;
  const target = object as Source;
  if (rest.length > 0) return setProperty((target[key] ??= {}) as object, rest.join("."), value);
  if (key in target && target[key] === value) return false;
  target[key] = value;
  return true;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isSource(value) ? expandObject(value) : value;
}

export function expandObject(object: object): Source {
  const expanded: Source = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

export function flattenObject(object: object): Source {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
      isSource(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

/** Unlike the usual library function, this counts no string or number as empty. */
export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isSource(value) && Object.keys(value).length === 0;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

function mergeInto(target: Source, other: Source, options: MergeOptions): Source {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  const inner = { ...options, insertKeys: insertValues };
  for (const [written, value] of Object.entries(other)) {
    const key = performDeletions ? bareKey(written) : written;
    if (UNSAFE_KEYS.has(key)) continue;
    const known = key in target;
    if (key !== written) Reflect.deleteProperty(target, key);
    if (key !== written && written.startsWith(DELETE)) continue;
    const current = target[key];
    if (recursive && isSource(current) && isSource(value)) mergeInto(current, value, inner);
    else if (known ? overwrite : insertKeys) {
      target[key] = isSource(value) ? mergeInto({}, value, { performDeletions: performDeletions ?? false }) : value;
    }
  }
  return target;
}

/** Objects merge, arrays are replaced whole, and dotted keys expand. */
export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Source {
  const target = options.inplace === false ? deepClone(original) : original;
  return mergeInto(target as Source, expandObject(other), options) as T & Source;
}

/** The part of `other` that differs from `original`. */
export function diffObject(original: Source, other: Source, { inner = false, deletionKeys = false } = {}): Source {
  const difference: Source = {};
  for (const [written, value] of Object.entries(other)) {
    const key = deletionKeys ? bareKey(written) : written;
    const current = original[key];
    if (inner && !(key in original)) continue;
    if (key !== written && written.startsWith(DELETE)) {
      if (key in original) difference[written] = null;
    } else if (key === written && isSource(current) && isSource(value)) {
      const nested = diffObject(current, value, { inner, deletionKeys });
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (!isEqual(current, value)) difference[written] = value;
  }
  return difference;
}
