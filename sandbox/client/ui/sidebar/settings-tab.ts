import type { GivenOptions } from "../api/options";
import { make, type Attributes } from "../dom";
import { chooseTheme, currentTheme } from "../theme";
import { game, localize } from "../world";
import { PlainTab } from "./plain-tab";
import { configureSettings } from "./settings-form";

const SPANS = { "10 minutes": 600, "1 hour": 3600, "8 hours": 28_800, "1 day": 86_400 };

const HELP = [
  "Click a token to select it; shift-click or drag a box to add more. Drag or use the arrow keys to move. Shift and an arrow key, or two at once, turn it to face that way.",
  "Press T over a token to target it, and Shift+T to add a target. Double-click opens its sheet; right-click opens its controls.",
  "Scroll to zoom and right-drag to pan. With the keyboard, Tab to a token, then Space selects, Enter opens and H shows its controls.",
];

function button(label: string, action: string, attributes: Attributes = {}): HTMLElement {
  return make("button", { type: "button", "data-action": action, ...attributes }, label);
}

function clock(): HTMLElement[] {
  const { worldTime } = game.time;
  const reading = `Day ${Math.floor(worldTime / SPANS["1 day"]) + 1}, ${new Date(worldTime * 1000).toISOString().slice(11, 19)}`;
  const advances = Object.entries(SPANS).map(([span, seconds]) =>
    button(`Advance ${span}`, "advance", { "data-seconds": seconds }),
  );
  return [make("h2", {}, "World clock"), make("p", {}, reading), ...(game.user.isGM ? advances : [])];
}

function menuButtons(): HTMLElement[] {
  return [...game.settings.menus]
    .filter(([, { restricted }]) => game.user.isGM || !restricted)
    .map(([key, { label }]) => button(localize(label ?? key), "openMenu", { "data-key": key }));
}

export class SettingsTab extends PlainTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: GivenOptions = {
    window: { title: "Settings" },
    actions: {
      configure: configureSettings,
      advance: (_event, target) => game.time.advance(Number(target.dataset.seconds)),
      openMenu(_event, target) {
        const menu = game.settings.menus.get(target.dataset.key ?? "");
        return menu && new menu.type().render({ force: true });
      },
      theme(this: SettingsTab, _event, target) {
        chooseTheme(target.dataset.theme ?? "");
        return this.render();
      },
    },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const themes = Object.entries({ light: "Light", dark: "Dark" }).map(([theme, label]) =>
      button(label, "theme", { "data-theme": theme, "aria-pressed": String(theme === currentTheme()) }),
    );
    return [
      make(
        "div",
        { class: "sandbox-settings flexcol scrollable" },
        make("h2", {}, `${game.system.title} ${game.system.version}`),
        button("Configure Settings", "configure"),
        ...menuButtons(),
        make("h2", {}, "Theme"),
        make("div", { class: "flexrow" }, ...themes),
        ...clock(),
        make("h2", {}, "Using the map"),
        ...HELP.map((line) => make("p", { class: "hint" }, line)),
        make("a", { class: "button", href: "/" }, "Log Out"),
      ),
    ];
  }
}
