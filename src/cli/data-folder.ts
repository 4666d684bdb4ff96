import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { isFolder, readJson } from "./files";
import { Refusal } from "./messages";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const FoundryOptions = v.object({ dataPath: v.nullish(v.string()) });

/** Where Foundry keeps user data unless told otherwise, in the order that it tries them. */
export function defaultFolders({ platform, home, env }: Machine): string[] {
  switch (platform) {
    case "win32":
      return [path.win32.join(env.LOCALAPPDATA || path.win32.join(home, "AppData", "Local"), "FoundryVTT")];
    case "darwin":
      return [path.posix.join(home, "Library", "Application Support", "FoundryVTT")];
    default:
      return [path.posix.join(home, ".local", "share"), home, "/local"].map((parent) =>
        path.posix.join(parent, "FoundryVTT"),
      );
  }
}

/** The user data folder in use: the first default that exists, unless its options point elsewhere. */
export function findUserData(defaults: string[]): string {
  const folder = defaults.find(isFolder);
  if (!folder) throw new Refusal("noDefault", { folders: defaults.join(", ") });

  const file = path.join(folder, "Config", "options.json");
  if (!existsSync(file)) return folder;
  const options = readJson(file);
  if (!v.is(FoundryOptions, options)) throw new Refusal("badOptions", { file });
  return path.resolve(folder, options.dataPath ?? "");
}

/** Foundry's `Data/systems`, given either the user data folder or the `Data` folder inside it. */
export function findSystemsFolder(given: string): string {
  if (!given.trim()) throw new Refusal("emptyPath");
  const folder = path.resolve(given);
  const data = [path.join(folder, "Data"), folder].find(isDataFolder);
  if (!data) throw new Refusal(existsSync(folder) ? "notFoundry" : "missing", { folder });
  return path.join(data, "systems");
}

/** Many projects have a folder called `systems`, so that alone is not proof. */
function isDataFolder(folder: string): boolean {
  const holds = (name: string): boolean => isFolder(path.join(folder, name));
  return holds("systems") && (path.basename(folder) === "Data" || holds("worlds"));
}
