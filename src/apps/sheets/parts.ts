import { partition, sortBy } from "es-toolkit";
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

/**
 * A sheet's parts change with its chassis and with permissions. A render leaves those that it no longer names, and
 * puts new ones last. Returns how many of those named are there.
 */
export function arrange(sheet: HTMLElement, order: readonly string[]): number {
  const place = ({ dataset }: HTMLElement): number => order.indexOf(dataset.applicationPart ?? "");
  const drawn = [...sheet.querySelectorAll<HTMLElement>("[data-application-part]")];
  const [kept, stale] = partition(drawn, (part) => place(part) >= 0);
  for (const part of stale) part.remove();
  const sorted = sortBy(kept, [place]);
  // Moving an element takes the focus from it.
  if (sorted.some((part, index) => part !== kept[index])) kept[0]?.parentElement?.append(...sorted);
  return kept.length;
}
