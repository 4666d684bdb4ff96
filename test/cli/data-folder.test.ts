import path from "node:path";
import { describe, expect, test } from "vitest";
import { defaultFolders, findUserData } from "../../src/cli/data-folder";
import { scratch } from "./folders";

describe("the default folders", () => {
  test.each([
    ["win32", "C:\\Users\\gm", { LOCALAPPDATA: "D:\\Local" }, ["D:\\Local\\FoundryVTT"]],
    ["win32", "C:\\Users\\gm", {}, ["C:\\Users\\gm\\AppData\\Local\\FoundryVTT"]],
    ["darwin", "/Users/gm", {}, ["/Users/gm/Library/Application Support/FoundryVTT"]],
    ["linux", "/home/gm", {}, ["/home/gm/.local/share/FoundryVTT", "/home/gm/FoundryVTT", "/local/FoundryVTT"]],
  ] as const)("on %s, for %s with %j", (platform, home, env, expected) => {
    expect(defaultFolders({ platform, home, env })).toEqual(expected);
  });
});

describe("the user data folder", () => {
  const withOptions = (options: string) => scratch({ "Config/options.json": options });

  test("is the first default that exists", () => {
    const [second, third] = [scratch(), scratch()];
    expect(findUserData([path.join(second, "absent"), second, third])).toBe(second);
  });

  test("is where the default folder's options point", () => {
    const moved = scratch();
    expect(findUserData([withOptions(JSON.stringify({ dataPath: moved }))])).toBe(moved);
  });

  test.each(["{}", '{"dataPath": null}', '{"dataPath": ""}'])("stays the default when its options are %s", (text) => {
    const folder = withOptions(text);
    expect(findUserData([folder])).toBe(folder);
  });

  test("is not guessed when the options are broken", () => {
    expect(() => findUserData([withOptions("{")])).toThrow(/options\.json is not valid/);
  });

  test("when absent, is reported with the places tried", () => {
    const absent = path.join(scratch(), "FoundryVTT");
    expect(() => findUserData([absent])).toThrow(`found no Foundry data folder at ${absent}.`);
  });
});
