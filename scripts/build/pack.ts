import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { built } from "../paths";

/** Compiles documents into one of the system's compendium packs. Foundry's CLI reads them only from files. */
export async function buildPack(name: string, sources: readonly { readonly _id: string }[]): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), "affray-pack-"));
  try {
    await Promise.all(sources.map((one) => writeFile(path.join(folder, `${one._id}.json`), JSON.stringify(one))));
    await compilePack(folder, path.join(built.system, "packs", name));
  } finally {
    await rm(folder, { recursive: true });
  }
}
