import { capitalize } from "es-toolkit";
import type { GivenOptions } from "../api/options";
import type { TabGroup } from "../api/tabs";
import { make } from "../dom";
import { fieldGroup } from "../templates/field-inputs";
import { CONST, generation, getProperty, type Scene, type Source } from "../world";
import { PlainSheet, submitFooter } from "./plain-sheet";

const GRID_NAMES = {
  [CONST.GRID_TYPES.GRIDLESS]: "Gridless",
  [CONST.GRID_TYPES.SQUARE]: "Square",
  [CONST.GRID_TYPES.HEXODDR]: "Hexagonal Rows, Odd",
  [CONST.GRID_TYPES.HEXEVENR]: "Hexagonal Rows, Even",
  [CONST.GRID_TYPES.HEXODDQ]: "Hexagonal Columns, Odd",
  [CONST.GRID_TYPES.HEXEVENQ]: "Hexagonal Columns, Even",
};

const FIELDS: Record<string, Record<string, Source>> = {
  basics: { name: { label: "Scene Name" } },
  grid: {
    "grid.type": { label: "Grid Type", choices: GRID_NAMES },
    "grid.distance": { label: "Distance" },
    "grid.units": { label: "Units" },
  },
};

/** Has all of Foundry's tabs, though most are empty, because systems add their fields to one by its name. */
export class SceneConfig extends PlainSheet<Scene> {
  static override DEFAULT_OPTIONS: GivenOptions = { classes: ["scene-config"], window: { icon: "fa-solid fa-map" } };

  static override get TABS(): Record<string, TabGroup> {
    const others = generation() >= 14 ? ["levels", "visibility", "environment", "misc"] : ["lighting", "ambience"];
    const tabs = ["basics", "grid", ...others].map((id) => ({ id, label: capitalize(id) }));
    return { sheet: { tabs, initial: "basics" } };
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { schema, _source: source } = this.document;
    const tabs = Object.values(this._prepareTabs("sheet"));
    const links = tabs.map(({ id, group, label, cssClass }) =>
      make("a", { class: cssClass, "data-action": "tab", "data-group": group, "data-tab": id }, label),
    );
    const panels = tabs.map(({ id, group, cssClass }) =>
      make(
        "div",
        { class: `tab standard-form ${cssClass}`, "data-group": group, "data-tab": id, "data-application-part": id },
        ...Object.entries(FIELDS[id] ?? {}).map(([path, config]) =>
          fieldGroup(schema.getField(path), { ...config, value: getProperty(source, path), rootId: this.id }),
        ),
      ),
    );
    return [make("nav", { class: "sheet-tabs tabs" }, ...links), ...panels, submitFooter("Save Changes")];
  }
}
