import { existsSync, readFileSync, statSync } from "node:fs";

export function isFolder(location: string): boolean {
  try {
    return statSync(location).isDirectory();
  } catch (error) {
    // Anything else, such as a folder that may not be entered, must reach the user as what it is.
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error))) return false;
    throw error;
  }
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

/** What a JSON file holds, or undefined if it is absent or malformed. */
export function readJson(file: string): unknown {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
