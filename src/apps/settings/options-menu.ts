import { rulesFor, worldRuleset } from "../../data/settings";
import { explain, ruleName, t } from "../../play/words";
import type { Option, OptionValue } from "../../rules/ruleset/options";
import { objectionTo } from "../../rules/table/refusal";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function wordFor(key: string, otherwise: string): string {
  return game.i18n.has(`AFFRAY.Option.${key}`) ? t(`Option.${key}`) : otherwise;
}

/** An option lists its default first, which would read oddly in a run of numbers. */
function numbersAscending(a: OptionValue, b: OptionValue): number {
  return typeof a === "number" && typeof b === "number" ? a - b : 0;
}

function rowsInForce(): object[] {
  const rules = rulesFor();
  const rowOf = (option: Option, part: string): object => ({
    id: option.id,
    name: wordFor(`${option.id}.name`, option.id),
    hint: wordFor(`${option.id}.hint`, ruleName(part)),
    chosen: String(rules.option(option)),
    choices: option.choices
      .toSorted(numbersAscending)
      .map((value) => ({ value, label: wordFor(`${option.id}.${value}`, String(value)) })),
  });
  return rules.parts.flatMap(({ id, options = [] }) => options.map((option) => rowOf(option, id)));
}

async function saveOptions(_event: Event, form: HTMLFormElement): Promise<void> {
  const answers = new FormData(form);
  const rules = rulesFor();
  const changed = rules.parts
    .flatMap((part) => part.options ?? [])
    .flatMap((option) => {
      const value = option.choices.find((choice) => String(choice) === answers.get(option.id));
      return value === undefined || value === rules.option(option) ? [] : [[option.id, value] as const];
    });
  if (changed.length === 0) return;
  const ruleset = worldRuleset();
  const options = { ...ruleset.options, ...Object.fromEntries(changed) };
  await game.settings.set("affray", "customRuleset", { ...ruleset, options });
  await game.settings.set("affray", "preset", "custom");
}

/** Lets the GM set the options of the parts in force, which turns a preset into the table's own house rules. */
export class OptionsMenu extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "affray-options",
    tag: "form",
    classes: ["affray", "affray-dialog"],
    window: { title: "AFFRAY.Options.title" },
    position: { width: 480 },
    form: { handler: saveOptions, closeOnSubmit: true },
  };

  static override PARTS = { options: { template: "systems/affray/templates/settings/options.hbs" } };

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const objection = objectionTo(rulesFor);
    const context = objection ? { problem: explain(objection) } : { rows: rowsInForce() };
    return { ...context, tabs: {} };
  }
}
