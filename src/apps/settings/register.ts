import { RulesetBuilder } from "./builder";
import { drawSummaryCards } from "./summary-card";

export function registerBuilder(): void {
  game.settings.registerMenu("affray", "builder", {
    name: "AFFRAY.Builder.name",
    label: "AFFRAY.Builder.title",
    hint: "AFFRAY.Builder.hint",
    icon: "fa-solid fa-sliders",
    type: RulesetBuilder,
    restricted: true,
  });
  // By then every package has set its message class, and no message has been built.
  Hooks.once("i18nInit", drawSummaryCards);
}
