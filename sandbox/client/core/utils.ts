import { debounce as debounceCalls } from "es-toolkit";

export { randomID } from "../../common/ids";
export {
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  setProperty,
} from "../../common/objects";
export { escape as escapeHTML } from "es-toolkit";
export { Collection } from "./collection";
export { saveDataToFile } from "./files";
export { fromUuid, fromUuidSync } from "./uuid";

/** Foundry's debounced functions have no `cancel` or `flush`, so the library's are hidden. */
export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  const debounced = debounceCalls(callback, delay);
  return function (this: unknown, ...args) {
    debounced.apply(this, args);
  };
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
