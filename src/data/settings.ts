import * as v from "valibot";
import { compileRuleset } from "../rules/ruleset/compile";
import type { Rules } from "../rules/ruleset/parts";
import { PRESETS } from "../rules/ruleset/presets";
import { rulesetSchema, type Ruleset } from "../rules/ruleset/ruleset";
import { refuse } from "../rules/table/refusal";

/** The shape of stored data. A change to it needs a new number and a migration. */
export const DATA_FORMAT = 1;

export type PresetChoice = keyof typeof PRESETS | "custom";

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
    onChange: onRulesChange,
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

/** The rule set that new fights start with. */
export function worldRuleset(): Ruleset {
  const preset = game.settings.get("affray", "preset");
  if (preset in PRESETS) return PRESETS[preset as keyof typeof PRESETS];
  const custom = v.safeParse(rulesetSchema, game.settings.get("affray", "customRuleset"));
  return custom.success ? custom.output : refuse({ say: "badRuleset" });
}

const compiled = new WeakMap<Ruleset, Rules>();

/** The rules that a fight began with, or the world's. Refuses when they do not fit together. */
export function rulesFor(combat?: Combat.Implementation | null): Rules {
  const ruleset = combat?.system.ruleset ?? worldRuleset();
  const known = compiled.get(ruleset);
  if (known) return known;
  const result = compileRuleset(ruleset);
  if ("problems" in result) refuse(result.problems[0]);
  compiled.set(ruleset, result.rules);
  return result.rules;
}
