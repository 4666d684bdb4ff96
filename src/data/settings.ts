import * as v from "valibot";
import { compileRuleset, type Compiled } from "../rules/ruleset/compile";
import { keepingOptions, presetLike } from "../rules/ruleset/mixing";
import type { Rules } from "../rules/ruleset/parts";
import { PRESETS } from "../rules/ruleset/presets";
import { PARTS } from "../rules/ruleset/registry";
import { rulesetSchema, type Ruleset } from "../rules/ruleset/ruleset";
import { refuse } from "../rules/table/refusal";

/** The shape of stored data. A change to it needs a new number and a migration. */
export const DATA_FORMAT = 1;

/** Each read of a setting gives a new object, and compiled rules are remembered by the object that they came from. */
let houseRulesRead: v.SafeParseResult<typeof rulesetSchema> | undefined;

export function registerSettings(onRulesChange: () => void): void {
  const world = { scope: "world", config: true } as const;
  const presets = [...Object.keys(PRESETS), "custom"];
  game.settings.register("affray", "preset", {
    ...world,
    name: "AFFRAY.Setting.preset.name",
    hint: "AFFRAY.Setting.preset.hint",
    type: String,
    choices: Object.fromEntries(presets.map((id) => [id, `AFFRAY.Preset.${id}`])),
    default: "agrimoor",
    onChange: onRulesChange,
  });
  game.settings.register("affray", "customRuleset", {
    scope: "world",
    config: false,
    type: new foundry.data.fields.ObjectField(),
    default: PRESETS.agrimoor,
    onChange: () => {
      houseRulesRead = undefined;
      onRulesChange();
    },
  });
  game.settings.register("affray", "confirmDamage", {
    ...world,
    name: "AFFRAY.Setting.confirmDamage.name",
    hint: "AFFRAY.Setting.confirmDamage.hint",
    type: Boolean,
    default: false,
  });
  game.settings.register("affray", "dataFormat", { scope: "world", config: false, type: Number, default: 0 });
}

/** The table's own rule set, in force or not. Null when what is stored cannot be read. */
export function houseRules(): Ruleset | null {
  houseRulesRead ??= v.safeParse(rulesetSchema, game.settings.get("affray", "customRuleset"));
  return houseRulesRead.success ? houseRulesRead.output : null;
}

/** The rule set that the settings name, if it can be read. */
export function chosenRuleset(): Ruleset | null {
  const preset = game.settings.get("affray", "preset");
  return preset in PRESETS ? PRESETS[preset as keyof typeof PRESETS] : houseRules();
}

/** The rule set that new fights start with. */
export function worldRuleset(): Ruleset {
  return chosenRuleset() ?? refuse({ say: "badRuleset" });
}

/** One that equals a preset is saved as that preset, and the house rules only take note of its dormant options. */
export async function saveRuleset(ruleset: Ruleset): Promise<void> {
  const result = compileRuleset(ruleset);
  if ("problems" in result) refuse(result.problems[0]);
  const preset = presetLike(ruleset, PARTS);
  const custom = preset ? keepingOptions(houseRules() ?? ruleset, ruleset, PARTS) : ruleset;
  await game.settings.set("affray", "customRuleset", custom);
  await game.settings.set("affray", "preset", preset ?? "custom");
}

const compiled = new WeakMap<Ruleset, Compiled>();

/** The rules that a fight began with, or the world's. Refuses when they do not fit together. */
export function rulesFor(combat?: Combat.Implementation | null): Rules {
  const ruleset = combat?.system.ruleset ?? worldRuleset();
  const result = compiled.get(ruleset) ?? compileRuleset(ruleset);
  compiled.set(ruleset, result);
  return "rules" in result ? result.rules : refuse(result.problems[0]);
}
