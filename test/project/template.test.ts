import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generateTemplate, templateFile } from "../../scripts/template/generate";

test("template.json matches the data models", async () => {
  const stored = JSON.parse(readFileSync(templateFile, "utf8"));
  const advice = "The stored format has changed. If that is intended, run `npm run template` and commit the result";
  expect(stored, advice).toEqual(JSON.parse(await generateTemplate()));
});
