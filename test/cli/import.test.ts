import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { built } from "../../scripts/paths";
import { scratch } from "./folders";

const BLOCK = "2 Efts: AC 7, HD 1 (hp 3, 5), Att 1 × bite (1d4), MV 90' (30'), swim 60' (20')";

function affray(args: string[], input: string | Buffer = "") {
  const cwd = scratch({ "key.md": BLOCK, "prose.txt": "An empty room.", "big.txt": BLOCK.padEnd(2_000_001) });
  return spawnSync(process.execPath, [built.bin, "import", ...args], { encoding: "utf8", cwd, input });
}

describe("affray import", () => {
  test("prints a table, with what to check under each monster", () => {
    const { stdout } = affray(["key.md"]);
    expect(stdout).toMatch(/Efts +2 +12 +1 +3,5 +30 +\? +B\/X, descending AC +1 × bite \(1d4\)/);
    expect(stdout).toContain("Not found: morale\n    Not read: MV: swim 60' (20')");
  });

  test("reads standard input, and takes a dialect and a direction", () => {
    const { stdout } = affray(["-", "--json", "--dialect", "adnd", "--ac", "ascending"], BLOCK);
    expect(JSON.parse(stdout)).toMatchObject({ monsters: [{ name: "Efts", ac: 7, dialect: "adnd" }] });
  });

  test("writes actors", () => {
    expect(JSON.parse(affray(["key.md", "--actors"]).stdout)).toMatchObject([
      { type: "npc", items: [{ name: "Bite" }] },
    ]);
  });

  test.each([
    ["prose.txt", "found no stat block in prose.txt", ""],
    ["absent.txt", "absent.txt does not exist", ""],
    ["big.txt", "big.txt is over 2 MB", ""],
    [".", "is a folder", ""],
    ["-", "standard input is not UTF-8", Buffer.from([0xff, 0xfe, 0x41, 0])],
  ])("refuses %s in one line", (file, reason, input) => {
    const result = affray([file], input);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: .+\n$/) });
    expect(result.stderr).toContain(reason);
  });
});
