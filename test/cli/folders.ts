import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** Writes files under a folder; a name that ends in a slash is an empty folder. */
export function fill(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(file, text);
  }
  return folder;
}

/** A folder that lasts for one test. */
export function scratch(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "affray test ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return fill(folder, files);
}

/** Everything under a folder, by relative path. */
export function contents(folder: string) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
      const file = path.join(entry.parentPath, entry.name);
      return [path.relative(folder, file), entry.isFile() ? readFileSync(file, "latin1") : null];
    }),
  );
}
