import { CONFIG, game, getDocumentClass, type Document, type RegionDocument, type Scene } from "../world";
import { askFor } from "../api/ask";
import type { GivenOptions } from "../api/options";
import { icon, iconButton, make } from "../dom";
import { behaviorLabel } from "../sheets/behavior-config";
import { openSheet } from "../sheets/open-sheet";
import { createNumberInput, createSelect, labelled } from "../templates/inputs";
import { notifications } from "../ux/notifications";
import { PlainTab } from "./plain-tab";

async function addRegion(scene: Scene): Promise<void> {
  const { size } = scene.grid;
  const pixels = (label: string, name: string, value: number): HTMLElement =>
    labelled(`${label} (pixels)`, createNumberInput({ name, value, required: true }));
  const answer = await askFor("Add Region", "Add Region", [
    labelled("Name", make("input", { name: "name", value: "Region", required: true })),
    labelled("Colour", make("input", { name: "color", type: "color", value: "#2b7bc2" })),
    pixels("Left", "x", 4 * size),
    pixels("Top", "y", 4 * size),
    pixels("Width", "width", 4 * size),
    pixels("Height", "height", 4 * size),
  ]);
  if (!answer) return;
  const { name, color, ...bounds } = answer;
  await scene.createEmbeddedDocuments("Region", [{ name, color, shapes: [{ type: "rectangle", ...bounds }] }]);
}

async function addBehavior(region: RegionDocument): Promise<void> {
  const types = getDocumentClass("RegionBehavior").TYPES.map((value) => ({ value, label: behaviorLabel(value) }));
  if (types.length === 0) return void notifications.warn("The system declares no region behaviours.");
  const answer = await askFor("Add Behaviour", "Add Behaviour", [
    labelled("Type", createSelect(types, { sort: true }, { name: "type" })),
  ]);
  if (!answer) return;
  const data = { type: answer.type, name: behaviorLabel(String(answer.type)) };
  await region.createEmbeddedDocuments("RegionBehavior", [data], { renderSheet: true });
}

function control(glyph: string, label: string, run: () => unknown, pressed?: boolean): HTMLElement {
  const button = iconButton(glyph, label, { "aria-pressed": pressed?.toString() });
  button.addEventListener("click", run);
  return button;
}

const configure = (subject: Document): HTMLElement =>
  control("fa-gear", `Configure ${subject.name}`, () => openSheet(subject));
const remove = (subject: Document): HTMLElement =>
  control("fa-trash", `Delete ${subject.name}`, () => subject.delete());

function row(glyph: string, { name }: Document, controls: HTMLElement[], children: HTMLElement[] = []): HTMLElement {
  const line = make("div", {}, icon(glyph), make("span", { class: "ellipsis" }, name), ...controls);
  return make("li", {}, line, children.length > 0 && make("ol", { class: "plain" }, ...children));
}

function drawRegion(region: RegionDocument): HTMLElement {
  const behaviors = region.behaviors.map((behavior) =>
    row(CONFIG.RegionBehavior.typeIcons[behavior.type] ?? "", behavior, [configure(behavior), remove(behavior)]),
  );
  const add = control("fa-plus", `Add a behaviour to ${region.name}`, () => addBehavior(region));
  return row("fa-solid fa-draw-polygon", region, [add, remove(region)], behaviors);
}

function drawScene(scene: Scene): HTMLElement {
  const controls = [
    control("fa-eye", `View ${scene.name}`, () => scene.view(), scene.isView),
    control("fa-bullseye", `Activate ${scene.name}`, () => scene.activate(), scene.active),
    control("fa-plus", `Add a region to ${scene.name}`, () => addRegion(scene)),
    configure(scene),
  ];
  return row("fa-solid fa-map", scene, controls, scene.regions.map(drawRegion));
}

export class SceneDirectory extends PlainTab {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: GivenOptions = { window: { title: "Scenes" } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    return game.user.isGM
      ? [make("ol", { class: "directory-list scene-list plain" }, ...game.scenes.map(drawScene))]
      : [];
  }
}
