import { ApplicationV2 } from "../api/application";
import type { Context, GivenOptions, Options, RenderOptions } from "../api/options";
import { game } from "../world";
import { sidebar } from "./sidebar";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: GivenOptions = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: this | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  get popout(): this | undefined {
    return this.#popout?.element ? this.#popout : undefined;
  }

  override _initializeApplicationOptions(given: GivenOptions): Options {
    const options = super._initializeApplicationOptions({ id: this.tabName, ...given });
    options.classes.push(`${this.tabName}-sidebar`);
    return options;
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    element.classList.toggle("active", this.active || this.isPopout);
    if (!this.isPopout) Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    return element;
  }

  override render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    void this.popout?.render(options, more);
    return super.render(options, more);
  }

  activate(): void {
    sidebar.changeTab(this.tabName, "primary");
  }

  /** The window is a second instance of the class, which shares no state with this one. */
  renderPopout(): Promise<this> {
    this.#popout ??= new (this.constructor as new (options: GivenOptions) => this)({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true, resizable: true },
      position: { width: 300, height: Math.min(720, window.innerHeight - 96), top: 48, left: window.innerWidth - 612 },
    });
    return this.#popout.render({ force: true });
  }
}
