import { clamp, debounce, sumBy } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import { faultsOf, MOST_TOKENS } from "../../import/corrections";
import { notify, t } from "../../play/words";
import { whileBusy } from "../busy";
import { actorsFor, pastedActors, say } from "./actors";
import { Clipping } from "./clipping";
import { freeSpaces } from "./free-spaces";
import { dialectOptions, directionOptions, faultWords, rowOf } from "./preview";
import { layTokens } from "./tokens";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

const FOLDER = "systems/affray/templates/paste";
const PAGE = 20;
const PAUSE = 150;

/** Why nothing can be created yet, and the control that puts it right. */
interface Obstacle {
  readonly words: string;
  readonly control: string;
  readonly index?: number;
}

function sceneInView(): Scene.Implementation | null {
  return game.user.can("TOKEN_CREATE") ? canvas.scene : null;
}

class PasteWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "affray-paste",
    classes: ["affray", "affray-dialog", "affray-paste"],
    window: { title: "AFFRAY.Paste.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 720, height: 720 },
    actions: { create: PasteWindow.#pressCreate, turn: PasteWindow.#turn },
  };

  static override PARTS = {
    source: { template: `${FOLDER}/source.hbs` },
    preview: { template: `${FOLDER}/preview.hbs`, templates: [`${FOLDER}/choice.hbs`], scrollable: [""] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  #clipping = new Clipping();
  #page = 0;
  readonly #tokens = { place: true, hide: false };

  get #scene(): Scene.Implementation | null {
    return this.#tokens.place ? sceneInView() : null;
  }

  get #wanted(): number {
    return this.#scene ? sumBy(this.#clipping.ticked, ({ count }) => count) : 0;
  }

  get #obstacle(): Obstacle | null {
    const { text, tooLong, entries, ticked } = this.#clipping;
    if (entries.length === 0) {
      const lack = text.trim() ? "noBlock" : "empty";
      return { words: t(`Paste.${tooLong ? "tooLong" : lack}`), control: "text" };
    }
    if (ticked.length === 0) return { words: t("Paste.noneTicked"), control: "0-ticked", index: 0 };
    for (const [index, { monster, choices }] of entries.entries()) {
      const [fault] = choices.unticked ? [] : faultsOf(monster, this.#scene !== null);
      if (!fault) continue;
      const words = t("Paste.faultIn", { name: monster.name || say("unnamed"), fault: faultWords(fault) });
      return { words, control: `${index}-${fault}`, index };
    }
    const wanted = this.#wanted;
    return wanted > MOST_TOKENS ? { words: t("Paste.tooMany", { wanted, most: MOST_TOKENS }), control: "place" } : null;
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const { text, entries, ticked, overrides } = this.#clipping;
    const last = Math.max(0, Math.ceil(entries.length / PAGE) - 1);
    this.#page = clamp(this.#page, 0, last);
    const from = this.#page * PAGE;
    const [pasted, obstacle, chassis, scene] = [pastedActors(), this.#obstacle, chassisOf(null), this.#scene];
    const rows = entries.slice(from, from + PAGE).map((entry, at) => rowOf(entry, from + at, scene !== null, pasted));
    const context = {
      text,
      rows,
      all: entries.length > 1 && {
        dialects: dialectOptions(overrides.dialect),
        directions: directionOptions(overrides.acDirection),
      },
      pages: last > 0 && t("Paste.page", { from: from + 1, to: from + rows.length, of: entries.length }),
      conversion: chassis !== "d20" && rows.length > 0 && t(`Paste.Converted.${chassis}`),
      tokens: sceneInView() && { ...this.#tokens, mayHide: game.user.isGM },
      refused: obstacle !== null && text.trim() !== "",
      status:
        obstacle?.words ??
        t(`Paste.${scene ? "ready" : "readyActors"}`, { kinds: ticked.length, tokens: this.#wanted }),
    };
    return { ...context, tabs: {} };
  }

  #control(name: string): HTMLInputElement | null {
    return this.element.querySelector(`#affray-paste-${name}`);
  }

  focusOn(name: string): void {
    this.#control(name)?.focus();
  }

  /** Keeps what is being typed, and the caret, when the preview is redrawn under them. */
  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>): void {
    const typing = args[1].querySelector<HTMLInputElement>("input[type=text]:focus");
    const { value = "", selectionStart = null, selectionEnd = null } = typing ?? {};
    super._replaceHTML(...(args as unknown as [never, never, never]));
    const fresh = typing && args[1].querySelector<HTMLInputElement>(`#${typing.id}`);
    if (!fresh) return;
    fresh.value = value;
    fresh.setSelectionRange(selectionStart, selectionEnd);
  }

  async #redraw(): Promise<void> {
    if (this.rendered) await this.render({ parts: ["preview", "footer"] });
  }

  #readText(): void {
    const text = this.rendered ? this.#control("text")?.value : undefined;
    if (text !== undefined && text !== this.#clipping.text) this.#clipping.read(text);
  }

  readonly #readSoon = debounce(() => {
    this.#readText();
    void this.#redraw();
  }, PAUSE);

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      this.#onInput(target as HTMLInputElement);
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#control("create")?.click();
    });
  }

  #onInput(input: HTMLInputElement): void {
    const { field = "", index } = input.dataset;
    if (field === "text") {
      this.#readSoon();
      return;
    }
    if (field === "place" || field === "hide") this.#tokens[field] = input.checked;
    else if (index === undefined) this.#clipping.chooseForAll({ [field]: input.value || undefined });
    else if (field === "ticked") this.#clipping.choose(Number(index), { unticked: !input.checked });
    else this.#clipping.choose(Number(index), { [field]: input.value });
    void this.#redraw();
  }

  static async #turn(this: PasteWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#page += Number(dataset.by);
    await this.#redraw();
    this.parts.preview?.scrollTo({ top: 0 });
  }

  static #pressCreate(this: PasteWindow): Promise<void> {
    // The button itself may be redrawn while the work goes on.
    return whileBusy(this.element, () => this.#create());
  }

  async #create(): Promise<void> {
    this.#readSoon.cancel();
    this.#readText();
    const obstacle = this.#obstacle;
    if (obstacle) {
      if (obstacle.index !== undefined) this.#page = Math.floor(obstacle.index / PAGE);
      await this.#redraw();
      this.focusOn(obstacle.control);
      return;
    }
    const [scene, wanted, monsters] = [this.#scene, this.#wanted, this.#clipping.ticked];
    const spaces = scene ? freeSpaces(scene, wanted) : [];
    if (spaces.length < wanted) {
      notify("warn", t("Paste.noRoom", { wanted, free: spaces.length }));
      return;
    }
    const { actors, made } = await actorsFor(monsters);
    const bands = monsters.flatMap((monster, index) => {
      const actor = actors[index];
      return actor ? [{ monster, actor }] : [];
    });
    const tokens = scene ? await layTokens(scene, bands, spaces, this.#tokens.hide) : 0;
    notify("info", t("Paste.done", { made, reused: new Set(bands.map(({ actor }) => actor)).size - made, tokens }));
    this.#clipping = new Clipping();
    await this.close();
  }
}

let view: PasteWindow | undefined;

/** Text that was pasted and not used is still there when the window is opened again. */
export async function openPaste(): Promise<void> {
  view ??= new PasteWindow();
  await view.render({ force: true });
  view.focusOn("text");
}
