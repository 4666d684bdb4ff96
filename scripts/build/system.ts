import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync, type Zippable } from "fflate";
import { compile } from "sass";
import { PACKS } from "../../packs";
import manifest from "../../system.json";
import { readManual, rulesIn } from "../manual/chapters";
import { journalOf } from "../manual/journal";
import { built, fromRoot } from "../paths";
import { bundle } from "./bundle";
import { buildIcons } from "./icons";
import { buildPack } from "./pack";

/** Foundry stores class names: a sheet's registration and a roll's JSON both hold one. */
const keepNames = { class: true, function: false };

/** Builds the folder that Foundry loads, and the same files as a zip. */
export async function buildSystem(): Promise<void> {
  const manual = await readManual();
  await bundle({
    // Foundry serves the system from systems/affray/, perhaps under a route prefix.
    base: "./",
    define: { MANUAL_RULES: JSON.stringify(rulesIn(manual)) },
    build: {
      outDir: built.system,
      sourcemap: true,
      lib: { entry: fromRoot("src/affray.ts"), formats: ["es"], fileName: () => "affray.js" },
      rolldownOptions: {
        output: {
          minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
          // What is imported only when it is used goes into files of its own.
          // All the rest goes into one, which packs smaller and loads in a single request.
          codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
          chunkFileNames: "scripts/[name]-[hash].js",
        },
      },
    },
  });
  await Promise.all([compileStyles(), copyStaticFiles(), buildPack("rules", journalOf(manual)), buildContent()]);
  await writeFile(built.zip, await zip(built.system));
}

async function buildContent(): Promise<void> {
  for (const [name, { folders, documents }] of Object.entries(PACKS)) {
    await buildPack(name, [...folders, ...documents]);
    await buildIcons(documents.flatMap((one) => [one, ...(one.items ?? [])]).map(({ img }) => img));
  }
}

async function compileStyles(): Promise<void> {
  const { css } = compile(fromRoot("styles/affray.scss"), { style: "compressed" });
  await writeFile(path.join(built.system, "affray.css"), css);
}

async function copyStaticFiles(): Promise<void> {
  const files = ["system.json", "LICENSE", "templates", ...manifest.languages.map((language) => language.path)];
  await cp(fromRoot("docs/credits.md"), path.join(built.system, "CREDITS.md"));
  await Promise.all(files.map((file) => cp(fromRoot(file), path.join(built.system, file), { recursive: true })));
}

async function zip(folder: string): Promise<Uint8Array> {
  const files: Zippable = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    files[path.relative(folder, file).replaceAll(path.sep, "/")] = await readFile(file);
  }
  return zipSync(files);
}
