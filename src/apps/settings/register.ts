import { RulesetBuilder } from "./builder";

export function registerBuilder(): void {
  game.settings.registerMenu("affray", "builder", {
    name: "AFFRAY.Builder.name",
    label: "AFFRAY.Builder.title",
    hint: "AFFRAY.Builder.hint",
    icon: "fa-solid fa-sliders",
    type: RulesetBuilder,
    restricted: true,
  });
}
