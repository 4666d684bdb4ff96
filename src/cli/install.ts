import { accessSync, constants, cpSync, existsSync, lstatSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { id } from "../../system.json";
import { errorCode, readJson } from "./files";
import { Refusal } from "./messages";

const MANIFEST = "system.json";
const STAGING = ".affray-incoming";
const CHECKOUT_MARKERS = [".git", "package.json"];
const AffrayManifest = v.object({ id: v.literal(id) });

/** Copies the built system into Foundry's systems folder, and returns the folder that now holds it. */
export function install(source: string, systems: string): string {
  if (!holdsAffray(source)) throw new Refusal("notBuilt", { folder: source });
  const target = path.join(systems, id);
  refuseUnlessOurs(target);
  for (const folder of foldersToWrite(target)) refuseUnlessWritable(folder);
  replace(source, target);
  return target;
}

function holdsAffray(folder: string): boolean {
  return v.is(AffrayManifest, readJson(path.join(folder, MANIFEST)));
}

/** Installing empties the folder, so it must hold nothing but an earlier install, finished or not. */
function refuseUnlessOurs(folder: string): void {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isSymbolicLink()) throw new Refusal("link", { folder });
  if (!stats.isDirectory()) throw new Refusal("notAffray", { folder });

  const entries = readdirSync(folder);
  const marker = CHECKOUT_MARKERS.find((name) => entries.includes(name));
  if (marker) throw new Refusal("checkout", { folder, marker });
  if (entries.some((name) => name !== STAGING) && !holdsAffray(folder)) throw new Refusal("notAffray", { folder });
}

function foldersToWrite(target: string): string[] {
  return existsSync(target) ? foldersUnder(target) : [path.dirname(target)];
}

/** Walks by hand because Node's recursive listing follows links, which may lead out of the install. */
function foldersUnder(folder: string): string[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...children.flatMap((child) => foldersUnder(path.join(folder, child.name)))];
}

function refuseUnlessWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw ["EACCES", "EPERM", "EROFS"].includes(errorCode(error)) ? new Refusal("notWritable", { folder }) : error;
  }
}

/**
 * The new files are copied in before any old one goes, so a full disk leaves the old install working.
 * The manifest is never absent while other files are there, so an interrupted install can be run again.
 */
function replace(source: string, target: string): void {
  const staging = path.join(target, STAGING);
  remove(staging);
  try {
    cpSync(source, staging, { recursive: true });
    renameSync(path.join(staging, MANIFEST), path.join(target, MANIFEST));
    for (const name of readdirSync(target)) {
      if (name !== STAGING && name !== MANIFEST) remove(path.join(target, name));
    }
    for (const name of readdirSync(staging)) renameSync(path.join(staging, name), path.join(target, name));
  } finally {
    remove(staging);
  }
}

function remove(location: string): void {
  rmSync(location, { recursive: true, force: true });
}
