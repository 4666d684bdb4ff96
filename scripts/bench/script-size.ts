import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { sumBy } from "es-toolkit";
import { parseSync } from "vite";

/** The gzipped bytes of a script and of all that it imports at once, as opposed to when a window is opened. */
export function startUpBytes(entry: string): number {
  const files = new Set([entry]);
  for (const file of files) {
    for (const statement of parseSync(file, readFileSync(file, "utf8")).program.body) {
      if (statement.type === "ImportDeclaration") files.add(path.resolve(path.dirname(file), statement.source.value));
    }
  }
  return sumBy([...files], (file) => gzipSync(readFileSync(file)).length);
}
