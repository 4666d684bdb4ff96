import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { built } from "../../scripts/paths";
import manifest from "../../system.json";

test("package.json and system.json give the same version", () => {
  expect(manifest.version).toBe(version);
});

describe("the zip", () => {
  const zip = unzipSync(readFileSync(built.zip));
  const names = Object.keys(zip);
  const text = (name: string) => strFromU8(zip[name] ?? new Uint8Array());

  test("has the manifest at its root", () => {
    expect(JSON.parse(text("system.json"))).toEqual(manifest);
  });

  test("holds every file that the manifest names", () => {
    const styles = manifest.styles.map((style) => style.src);
    const languages = manifest.languages.map((language) => language.path);
    expect(names).toEqual(expect.arrayContaining([manifest.license, ...manifest.esmodules, ...styles, ...languages]));
  });

  test("holds the templates", () => {
    expect(names).toContainEqual(expect.stringMatching(/^templates\/.+\.hbs$/));
  });

  test("holds scripts with nothing of the sandbox in them", () => {
    const scripts = names.filter((name) => name.endsWith(".js"));
    expect(scripts.filter((name) => !name.startsWith("scripts/"))).toEqual(["affray.js"]);
    const sources = names.filter((name) => name.endsWith(".js.map")).flatMap((name) => JSON.parse(text(name)).sources);
    expect(sources).toContainEqual(expect.stringMatching(/src\/affray\.ts$/));
    expect([...names, ...sources]).not.toContainEqual(expect.stringMatching(/(^|\.\.\/)sandbox\//));
  });

  test("leaves out template.json, which Foundry 14 warns about, and the command's strings", () => {
    expect(names).not.toContain("template.json");
    expect(names).not.toContain("lang/en/cli.json");
  });
});
