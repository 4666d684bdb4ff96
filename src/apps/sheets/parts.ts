import { PANEL_TEMPLATES } from "./panels";

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

const ROOT = "systems/affray/templates/sheets";
const PARTIALS = ["entry", "input", "portrait", "item-row", "class-picker", "item-lists", "attack-list", "score-list"];

/** Each template under templates/sheets becomes a part of the same name, and may use any of the shared partials. */
export function partsFrom(...templates: string[]): Record<string, Part> {
  const shared = [...PARTIALS.map((name) => `${ROOT}/shared/${name}.hbs`), ...PANEL_TEMPLATES];
  return Object.fromEntries(
    templates.map((path) => [path.replace(/.*\//, ""), { template: `${ROOT}/${path}.hbs`, templates: shared }]),
  );
}
