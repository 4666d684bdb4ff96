import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { built } from "../../scripts/paths";
import { defaultFolders } from "../../src/cli/data-folder";
import { contents, fill, scratch } from "./folders";

const TARGET = "Data/systems/affray";
const OLD_MANIFEST = { [`${TARGET}/system.json`]: '{"id": "affray", "version": "0.0.1"}' };
const FOUNDRY = {
  "Config/options.json": "{}",
  "Data/worlds/keep/world.json": "{}",
  "Data/systems/other/system.json": '{"id": "other"}',
};

const foundry = (files = {}) => scratch({ ...FOUNDRY, ...files });
const defaultFolderIn = (home: string) => defaultFolders({ platform: process.platform, home, env: {} })[0] ?? home;

/** Runs the built command with a home of its own, so that no test can find a real Foundry. */
function affray(args: string[], { env = {}, home = scratch(), bin = built.bin } = {}) {
  mkdirSync(defaultFolderIn(home), { recursive: true });
  return spawnSync(process.execPath, [bin, ...args], {
    encoding: "utf8",
    cwd: home,
    env: { HOME: home, USERPROFILE: home, ...env },
  });
}

function expectInstalled(result: ReturnType<typeof affray>, userData: string) {
  expect(result).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining(path.join(userData, TARGET)) });
  expect(contents(path.join(userData, TARGET))).toEqual(contents(built.system));
}

function expectRefusal(userData: string, reason: string, { data = userData, ...options } = {}) {
  const before = contents(userData);
  const result = affray(["install", "--data", data], options);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: .+\n$/) });
  expect(result.stderr).toContain(reason);
  expect(contents(userData)).toEqual(before);
}

/** The command on its own, away from the repository and its libraries. */
function loneBin() {
  const folder = scratch({ "package.json": '{"type": "module"}' });
  chmodSync(folder, 0o755);
  const bin = path.join(folder, "cli", "affray.js");
  cpSync(built.bin, bin);
  return bin;
}

describe("the command", () => {
  test("can be run directly", () => {
    expect(readFileSync(built.bin, "utf8")).toMatch(/^#!\/usr\/bin\/env node\r?\n/);
  });

  test("gives its version, with no libraries installed", () => {
    expect(affray(["--version"], { bin: loneBin() }).stdout).toBe(`${version}\n`);
  });

  test("explains where it installs", () => {
    expect(affray(["install", "--help"]).stdout).toMatch(/--data <dir>.*Windows.*macOS.*Linux/s);
  });
});

describe("affray install", () => {
  test.each([".", "Data"])("given %s in the user data folder, writes Data/systems/affray alone", (given) => {
    const userData = foundry();
    const before = contents(userData);
    expectInstalled(affray(["install", "--data", path.join(userData, given)]), userData);
    rmSync(path.join(userData, TARGET), { recursive: true });
    expect(contents(userData)).toEqual(before);
  });

  test("finds the default folder", () => {
    const home = scratch();
    const userData = defaultFolderIn(home);
    fill(userData, FOUNDRY);
    expectInstalled(affray(["install"], { home }), userData);
  });

  test("takes FOUNDRY_VTT_DATA_PATH before the default, and --data before both", () => {
    const [named, given] = [foundry(), foundry()];
    const env = { FOUNDRY_VTT_DATA_PATH: named };
    expectInstalled(affray(["install"], { env }), named);
    expectInstalled(affray(["install", "--data", given], { env }), given);
  });

  test.each([
    ["an old install", { ...OLD_MANIFEST, [`${TARGET}/stale.js`]: "", [`${TARGET}/templates/stale.hbs`]: "" }],
    ["an interrupted install", { [`${TARGET}/.affray-incoming/half.js`]: "" }],
    ["an empty folder", { [`${TARGET}/`]: "" }],
  ])("replaces %s, leaving nothing stale", (_, files) => {
    const userData = foundry(files);
    expectInstalled(affray(["install", "--data", userData]), userData);
  });

  test("does not follow a link inside an old install", () => {
    const [userData, art] = [foundry(OLD_MANIFEST), scratch({ "map.webp": "map" })];
    symlinkSync(art, path.join(userData, TARGET, "art"), "junction");
    expectInstalled(affray(["install", "--data", userData]), userData);
    expect(contents(art)).toEqual({ "map.webp": "map" });
  });
});

describe("affray install refuses, changing nothing,", () => {
  test.each([
    ["another system", { [`${TARGET}/system.json`]: '{"id": "other"}' }, "not Affray"],
    ["someone's files", { [`${TARGET}/notes.txt`]: "mine" }, "not Affray"],
    ["a file", { [TARGET]: "mine" }, "not Affray"],
    ["a git checkout", { ...OLD_MANIFEST, [`${TARGET}/.git/HEAD`]: "" }, "source checkout"],
    ["unpacked source", { ...OLD_MANIFEST, [`${TARGET}/package.json`]: "{}" }, "source checkout"],
  ])("to replace %s", (_, files, reason) => expectRefusal(foundry(files), reason));

  test("to replace a link", () => {
    const userData = foundry({ "elsewhere/system.json": '{"id": "affray"}' });
    symlinkSync(path.join(userData, "elsewhere"), path.join(userData, TARGET), "junction");
    expectRefusal(userData, "symbolic link");
  });

  test("a folder that is not Foundry's", () => {
    expectRefusal(scratch({ "systems/solar.txt": "" }), "not Foundry's data folder");
  });

  test("a folder that does not exist", () => {
    const parent = scratch();
    expectRefusal(parent, "does not exist", { data: path.join(parent, "absent") });
  });

  test("an empty --data", () => expectRefusal(scratch(), "--data is empty", { data: "" }));

  test("when the system is not built", () => expectRefusal(foundry(), "npm run build", { bin: loneBin() }));

  test.skipIf(process.platform === "win32")("a folder that it may not write", () => {
    const [userData, bin] = [scratch({ "Data/systems/": "" }), loneBin()];
    cpSync(built.system, path.join(bin, "../../affray"), { recursive: true });
    chmodSync(userData, 0o755);
    chmodSync(path.join(userData, "Data/systems"), 0o555);
    // Root may write anywhere, so there the command runs as the user "nobody".
    const env = process.getuid?.() === 0 ? { NODE_OPTIONS: "--import=data:text/javascript,process.setuid(65534)" } : {};
    expectRefusal(userData, "is not writable", { bin, env });
  });
});
