import { chosenRuleset, houseRules, saveRuleset } from "../../data/settings";
import { act } from "../../play/act";
import { notify, t } from "../../play/words";
import { readRuleset, writeRuleset } from "../../rules/ruleset/file";
import {
  keepingOptions,
  optionsOf,
  partsOf,
  playAlike,
  presetLike,
  withOption,
  withoutExtra,
  withPart,
} from "../../rules/ruleset/mixing";
import { chosen } from "../../rules/ruleset/options";
import { PRESETS } from "../../rules/ruleset/presets";
import { problemsIn } from "../../rules/ruleset/problems";
import { PARTS } from "../../rules/ruleset/registry";
import { ROUND_SECONDS, type Ruleset } from "../../rules/ruleset/ruleset";
import { summarise } from "../../rules/ruleset/summary";
import { whileBusy } from "../busy";
import { extraGroups, slotRows } from "./choices";
import { complaintOf, rejectionOf } from "./complaints";
import { wordsOr } from "./names";
import { SUMMARY_TEMPLATE, summaryView } from "./summary";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type App = foundry.applications.api.ApplicationV2;

const FOLDER = "systems/affray/templates/settings";

/** The presets, and the saved house rules once they are something else. */
function startingPoints(): Map<string, Ruleset> {
  const points = new Map<string, Ruleset>(Object.entries(PRESETS));
  const saved = houseRules();
  return saved && !presetLike(saved, PARTS) ? points.set("custom", saved) : points;
}

function opening(): Ruleset {
  const ruleset = chosenRuleset() ?? PRESETS.agrimoor;
  return keepingOptions(ruleset, houseRules() ?? ruleset, PARTS);
}

/** The rule set after one of its controls has changed. */
function edited(ruleset: Ruleset, { name, value, checked, dataset }: HTMLInputElement): Ruleset {
  if (name === "roundSeconds") return { ...ruleset, roundSeconds: Number(value) };
  if (name === "extra" && !checked) return withoutExtra(ruleset, value);
  const option = optionsOf(PARTS.values()).find(({ id }) => id === dataset.option);
  if (option)
    return withOption(ruleset, option.id, option.choices.find((one) => String(one) === value) ?? option.choices[0]);
  const part = PARTS.get(value);
  return part ? withPart(ruleset, part) : ruleset;
}

function standingOf(ruleset: Ruleset): string {
  const inForce = chosenRuleset();
  if (inForce && playAlike(ruleset, inForce, PARTS)) return "inForce";
  const saved = startingPoints().get("custom");
  const replaces = saved && !presetLike(ruleset, PARTS) && !playAlike(ruleset, saved, PARTS);
  return replaces ? "replaces" : "unsaved";
}

/** Where the GM mixes a rule set. It works on a copy, and stores nothing until Save. */
export class RulesetBuilder extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "affray-builder",
    classes: ["affray", "affray-dialog", "affray-builder"],
    window: { title: "AFFRAY.Builder.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 1000, height: 680 },
    actions: {
      start: RulesetBuilder.#start,
      fix: RulesetBuilder.#fix,
      pickFile: RulesetBuilder.#pickFile,
      exportFile: RulesetBuilder.#exportFile,
      post: RulesetBuilder.#post,
      save: RulesetBuilder.#save,
    },
  };

  static override PARTS = {
    start: { template: `${FOLDER}/start.hbs` },
    choices: { template: `${FOLDER}/choices.hbs`, templates: [`${FOLDER}/options.hbs`], scrollable: [""] },
    result: { template: `${FOLDER}/result.hbs`, templates: [SUMMARY_TEMPLATE], scrollable: [".reading"] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  #ruleset = opening();
  #rejection: object | null = null;

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const ruleset = this.#ruleset;
    const problems = problemsIn(ruleset, PARTS);
    const timed = problems.every(({ field }) => field !== "roundSeconds");
    const context = {
      starts: [...startingPoints()].map(([id, start]) => ({
        id,
        name: wordsOr(`Preset.${id}`, id),
        current: playAlike(ruleset, start, PARTS),
      })),
      standing: t(`Builder.standing.${standingOf(ruleset)}`),
      slots: slotRows(ruleset, problems),
      groups: extraGroups(ruleset, problems),
      round: { ...ROUND_SECONDS, seconds: ruleset.roundSeconds },
      problems: problems.map(complaintOf),
      rejection: this.#rejection,
      summary: summaryView(
        timed ? { say: "roundLasts", values: { seconds: ruleset.roundSeconds } } : null,
        summarise(partsOf(ruleset, PARTS), (option) => chosen(option, ruleset.options)),
      ),
    };
    return { ...context, tabs: {} };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => void this.#onInput(target as HTMLInputElement));
  }

  async #onInput(input: HTMLInputElement): Promise<App> {
    if (input.type !== "file") {
      // A field that is being typed in is not redrawn under the caret.
      return this.#show(edited(this.#ruleset, input), input.type === "number" ? [] : ["choices"]);
    }
    const file = input.files?.item(0);
    if (!file) return this;
    const reading = await readRuleset(file, PARTS);
    // Otherwise the same file, once corrected, could not be picked again.
    input.value = "";
    if ("ruleset" in reading) {
      notify("info", t("Builder.imported", { file: file.name }));
      return this.#show(reading.ruleset);
    }
    this.#rejection = rejectionOf(file.name, reading.problems);
    return this.render({ parts: ["result"] });
  }

  #show(ruleset: Ruleset, parts = ["choices"]): Promise<App> {
    this.#ruleset = ruleset;
    this.#rejection = null;
    return this.render({ parts: ["start", ...parts, "result", "footer"] });
  }

  static async #start(this: RulesetBuilder, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const start = startingPoints().get(dataset.start ?? "");
    if (start) await this.#show(keepingOptions(start, this.#ruleset, PARTS));
  }

  static async #fix(this: RulesetBuilder, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const fix = problemsIn(this.#ruleset, PARTS)[Number(dataset.problem)]?.fixes[Number(dataset.fix)];
    if (!fix) return;
    await this.#show(fix.result);
    // The button has gone with its problem, so the keyboard is put on whatever is to be done next.
    this.element.querySelector<HTMLElement>("[data-action=fix], [data-action=save]")?.focus();
  }

  static #pickFile(this: RulesetBuilder): void {
    this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  static #exportFile(this: RulesetBuilder): void {
    const name = `affray-${presetLike(this.#ruleset, PARTS) ?? "house-rules"}.json`;
    foundry.utils.saveDataToFile(writeRuleset(this.#ruleset, PARTS), "application/json", name);
  }

  static #post(this: RulesetBuilder, _event: Event, button: HTMLElement): Promise<void> {
    return whileBusy(button, async () => {
      if (await act({ kind: "postRules", ruleset: this.#ruleset })) notify("info", t("Builder.posted"));
    });
  }

  static #save(this: RulesetBuilder, _event: Event, button: HTMLElement): Promise<void> {
    return whileBusy(button, async () => {
      await saveRuleset(this.#ruleset);
      await this.close();
    });
  }
}
