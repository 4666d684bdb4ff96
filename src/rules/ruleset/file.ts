import { isPlainObject, pickBy, uniqBy } from "es-toolkit";
import * as v from "valibot";
import type { Saying } from "../table/note";
import { optionsOf, type Registry } from "./mixing";
import { nearest } from "./nearest";
import { BAD_ROUND, badOptions, misnamedParts, type Problem } from "./problems";
import { rulesetSchema, type Ruleset } from "./ruleset";

const MOST_KILOBYTES = 100;

/** `$schema` is let through for the editors that check a file against the published schema. */
export const fileSchema = v.strictObject({ $schema: v.optional(v.string()), ...rulesetSchema.entries });

/** As much of a `Blob` as the reader needs, which a browser's `File` and Node's `openAsBlob` both give. */
export interface RulesetFile {
  readonly size: number;
  text(): Promise<string>;
}

export type Reading = { readonly ruleset: Ruleset } | { readonly problems: readonly Problem[] };

function fault(field: string, say: string, values: Saying["values"] = {}): Problem {
  return { field: field.slice(0, 80), saying: { say, values }, fixes: [] };
}

function faultOf(issue: v.BaseIssue<unknown>): Problem {
  const field = v.getDotPath(issue) ?? "";
  if (issue.expected === "never")
    return fault(field, "unknownField", { nearest: nearest(field, Object.keys(rulesetSchema.entries)) });
  if (issue.input === undefined) return fault(field, "missingField");
  if (field === BAD_ROUND.field) return BAD_ROUND;
  return fault(field, `expected.${issue.type}`, { value: issue.received.slice(0, 80) });
}

/** Options of parts that are switched off are checked too, or a slip would lie in wait until its part is ticked. */
function optionFaults(ruleset: Ruleset, registry: Registry): Problem[] {
  const options = optionsOf(registry.values());
  const known = options.map(({ id }) => id);
  const unknown = Object.keys(ruleset.options).filter((id) => !known.includes(id));
  return [
    ...unknown.map((id) => fault(`options.${id}`, "noSuchOption", { nearest: nearest(id, known) })),
    ...badOptions(ruleset, options),
  ];
}

function readJson(json: unknown, registry: Registry): Reading {
  if (!isPlainObject(json)) return { problems: [fault("", "notARuleset")] };
  const shape = v.safeParse(fileSchema, json);
  if (!shape.success) return { problems: uniqBy(shape.issues.map(faultOf), ({ field }) => field) };
  // Valibot takes an array for a record, where the published schema does not.
  if (Array.isArray(json.options)) return { problems: [fault("options", "expected.record", { value: "Array" })] };
  const ruleset = v.parse(rulesetSchema, json);
  const problems = [...misnamedParts(ruleset, registry), ...optionFaults(ruleset, registry)];
  return problems.length > 0 ? { problems } : { ruleset };
}

/** Reads a rule-set file. Parts that clash are no fault of the file: `problemsIn` finds those, with their fixes. */
export async function readRuleset(file: RulesetFile, registry: Registry): Promise<Reading> {
  if (file.size > MOST_KILOBYTES * 1000) return { problems: [fault("", "fileTooLarge", { most: MOST_KILOBYTES })] };
  let json: unknown;
  try {
    // Trimming also takes off a byte-order mark.
    json = JSON.parse((await file.text()).trim());
  } catch (error) {
    const say = error instanceof SyntaxError ? "notJson" : "fileUnreadable";
    return { problems: [fault("", say, { cause: (error as Error).message })] };
  }
  return readJson(json, registry);
}

/** Option values kept from a module that has since gone or changed are left out, as the reader would refuse them. */
export function writeRuleset(ruleset: Ruleset, registry: Registry): string {
  const known = optionsOf(registry.values());
  const options = pickBy(ruleset.options, (value, id) =>
    known.some((one) => one.id === id && one.choices.includes(value)),
  );
  return `${JSON.stringify({ ...ruleset, options }, null, 2)}\n`;
}
