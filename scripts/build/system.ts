import { existsSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync, type Zippable } from "fflate";
import { compile } from "sass";
import manifest from "../../system.json";
import { readManual, rulesIn } from "../manual/chapters";
import { journalOf } from "../manual/journal";
import { built, fromRoot } from "../paths";
import { bundle } from "./bundle";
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
          chunkFileNames: "scripts/[name]-[hash].js",
        },
      },
    },
  });
  await Promise.all([compileStyles(), copyStaticFiles(), buildPack("rules", journalOf(manual))]);
  await writeFile(built.zip, await zip(built.system));
}

async function compileStyles(): Promise<void> {
  const { css } = compile(fromRoot("styles/affray.scss"), { style: "compressed" });
  await writeFile(path.join(built.system, "affray.css"), css);
}

async function copyStaticFiles(): Promise<void> {
  const files = ["system.json", "LICENSE", "templates", ...manifest.languages.map((language) => language.path)];
  if (existsSync(fromRoot("assets"))) files.push("assets");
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
