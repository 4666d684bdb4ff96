import { pathToFileURL } from "node:url";
import { format, resolveConfig } from "prettier";
import { abstract, fields, regionBehaviors } from "../../sandbox/client/core/data/index";
import { fromRoot } from "../paths";
import { describeModels, type Models } from "./describe";

export const templateFile = fromRoot("template.json");

/** The text that `template.json` should hold for the data models as they are now. */
export async function generateTemplate(): Promise<string> {
  // The models read this global as they load. Importing them by URL keeps Foundry's types out of the scripts.
  Object.assign(globalThis, { foundry: { abstract, data: { fields, regionBehaviors } } });
  const { dataModels } = (await import(pathToFileURL(fromRoot("src/data/index.ts")).href)) as { dataModels: Models };
  const json = JSON.stringify(describeModels(dataModels), null, 2);
  return format(json, { ...(await resolveConfig(templateFile)), filepath: templateFile });
}
