import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "../../scripts/paths";
import { PRESETS } from "../../src/rules/ruleset/presets";

/** The welcome card is a preset picker like the settings, and its starter fight is looked up by preset. */
const MAY_KNOW =
  /^src\/(rules\/ruleset\/presets\.ts|data\/settings\.ts|apps\/settings\/|apps\/content\/(welcome|starter-fight)\.ts)/;
const NAMES = Object.keys(PRESETS);

/** Where code names a preset, or reads the setting that does. A rule's id, such as "asu/attack", is neither. */
function mentionsIn(code: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node): void {
    const named = ts.isStringLiteralLike(node) && NAMES.includes(node.text) && !ts.isImportDeclaration(node.parent);
    const picked = ts.isPropertyAccessExpression(node) && node.expression.getText() === "PRESETS";
    const read = ts.isCallExpression(node) && /settings\.get\("affray", "preset"\)$/.test(node.getText());
    if (named || picked || read) found.push(node.getText());
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("file.ts", code, ts.ScriptTarget.Latest, true));
  return found;
}

test("a branch on a preset's name is recognised", () => {
  const code = `if (game.settings.get("affray", "preset") === "asu" || set === PRESETS.warbands) rules.has("asu/attack");`;
  expect(mentionsIn(code)).toHaveLength(3);
});

test("no code outside the presets and the settings knows a preset by name", () => {
  const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path.replaceAll(sep, "/")}`)
    .filter((path) => path.endsWith(".ts") && !MAY_KNOW.test(path));
  expect(files).toContain("src/affray.ts");
  const mentions = files.flatMap((path) =>
    mentionsIn(readFileSync(join(root, path), "utf8")).map((text) => `${path}: ${text}`),
  );
  expect(mentions).toEqual([]);
});
