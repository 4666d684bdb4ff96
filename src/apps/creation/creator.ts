import { rulesFor } from "../../data/settings";
import { act } from "../../play/act";
import { figureOf } from "../../play/figures";
import { explain, warn } from "../../play/words";
import type { Command } from "../../rules/actions";
import { checkPlan, type Fortune, type Plan } from "../../rules/creation/plan";
import { vocationsUnder } from "../../rules/creation/vocations";
import type { Note } from "../../rules/table/note";
import { Refusal, refuse, type Objection } from "../../rules/table/refusal";
import { whileBusy } from "../busy";
import { confirm } from "../dialogs/ask";
import { openStores, type Stores } from "./build";
import { finish } from "./finish";
import { isBlank, type Purpose } from "./purpose";
import { Sketch } from "./sketch";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const TEMPLATES = "systems/affray/templates/creation";

/** The lines of the card that a roll posts. There are none if it was cancelled or refused. */
async function notesOf(command: Command): Promise<readonly Note[]> {
  const message = (await act(command))?.message;
  return (foundry.utils.getProperty(message ?? {}, "system.notes") as Note[] | undefined) ?? [];
}

async function reporting(work: () => Promise<void>, report: (objection: Objection) => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error.objection);
  }
}

/** Makes a character on one page. No actor is written to until the last button. */
class Creator extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["affray", "affray-sheet", "affray-creator"],
    window: { title: "AFFRAY.Creation.new", resizable: true },
    position: { width: 640 },
    form: {
      handler(this: Creator): Promise<void> {
        return this.#attempt(() => (this.#sketch.unscored ? this.#rollScores() : this.#finish()));
      },
    },
    actions: {
      rollScores(this: Creator): Promise<void> {
        return this.#attempt(() => this.#rollScores());
      },
    },
  };

  static override PARTS = {
    name: { template: `${TEMPLATES}/name.hbs` },
    scores: { template: `${TEMPLATES}/scores.hbs` },
    choices: { template: `${TEMPLATES}/choices.hbs` },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  readonly #purpose: Purpose;
  readonly #stores: Stores;
  readonly #sketch = new Sketch(vocationsUnder(rulesFor()));
  readonly #actorId = foundry.utils.randomID();
  /** Kept so that a second try, after the first could not be stored, is not a second roll. */
  readonly #fortunes = new Map<string, Fortune>();

  constructor(id: string, purpose: Purpose, stores: Stores) {
    super({ id });
    this.#purpose = purpose;
    this.#stores = stores;
    if (purpose.kind === "fill") this.#sketch.entered.name = purpose.actor.name;
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const { kind, actor } = this.#purpose;
    const players = kind === "new" && game.user.isGM ? game.users.filter(({ isGM }) => !isGM) : [];
    const context = {
      ...this.#sketch.describe(this.#stores),
      rootId: this.id,
      players: players.map(({ id, name }) => ({ id, name })),
      fallen: kind === "replace" && { name: actor.name, onMap: Boolean(figureOf(actor.uuid)?.token) },
    };
    return { ...context, tabs: {} };
  }

  protected override async _onRender(context: object, options: { isFirstRender?: boolean }): Promise<void> {
    await super._onRender(context, options);
    const { tallies } = this.#sketch;
    for (const output of this.element.querySelectorAll<HTMLElement>("[data-tally]"))
      output.textContent = tallies[output.dataset.tally ?? ""] ?? "";
    if (!options.isFirstRender) return;
    this.element.addEventListener("input", ({ target }) => this.#enter(target as HTMLInputElement));
    const name = this.element.querySelector<HTMLInputElement>("[name=name]");
    name?.focus();
    name?.select();
  }

  /** The part that is being typed in is never redrawn. */
  #enter({ name, value, type }: HTMLInputElement): void {
    this.#sketch.entered[name] = value;
    this.#complain("");
    if (name !== "name") void this.render({ parts: type === "radio" ? ["scores", "choices"] : ["choices"] });
  }

  #complain(text: string): void {
    this.element.querySelector("[role=alert]")?.replaceChildren(text);
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    this.#complain("");
    return whileBusy(this.element, () => reporting(work, (objection) => this.#complain(explain(objection))));
  }

  get #newcomer(): { name: string; who: string | undefined } {
    return { name: this.#sketch.name, who: this.#purpose.actor?.uuid };
  }

  async #rollScores(): Promise<void> {
    for (const { roll, values } of await notesOf({ kind: "rollScores", ...this.#newcomer }))
      if (roll) this.#sketch.entered[String(values?.term)] = String(roll.total);
    await this.render({ parts: ["scores", "choices"] });
  }

  async #fortuneFor({ vocation, scores: { con } }: Plan): Promise<Fortune | null> {
    const key = `${vocation} ${con}`;
    const known = this.#fortunes.get(key);
    if (known) return known;
    const notes = await notesOf({ kind: "rollFortune", ...this.#newcomer, vocation, con });
    const { hp = null, gold } = Object.assign({}, ...notes.map(({ values }) => values)) as Partial<Fortune>;
    if (gold === undefined) return null;
    this.#fortunes.set(key, { hp, gold });
    return { hp, gold };
  }

  async #finish(): Promise<void> {
    const { plan } = this.#sketch;
    const { kind, actor } = this.#purpose;
    checkPlan(rulesFor(), plan);
    if (actor && !figureOf(actor.uuid)) refuse({ say: "creatureGone" });
    if (kind === "fill" && actor.items.some((item) => item.is("class")))
      refuse({ say: "creation.hasClass", who: actor.uuid });
    if (kind === "fill" && !isBlank(actor) && !(await confirm("fillIn", { name: actor.name }))) return;
    const form = new FormData(this.element as HTMLFormElement);
    const fortune = await this.#fortuneFor(plan);
    if (!fortune) return;
    const placing = {
      id: this.#actorId,
      player: this.#sketch.entered.player ?? "",
      placeToken: form.has("placeToken"),
      assign: form.has("assign"),
    };
    const { sheet } = (await finish(this.#purpose, { plan, fortune }, placing, this.#stores)) ?? {};
    await this.close();
    if (kind === "replace" && actor.sheet?.rendered) await actor.sheet.close();
    if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
  }
}

/** One that is open already keeps what has been entered in it. */
export function showCreator(purpose: Purpose): Promise<void> {
  const id = `affray-creator-${purpose.actor?.id ?? "new"}`;
  return reporting(async () => {
    const stores = await openStores();
    const open = foundry.applications.instances.get(id);
    if (open) open.bringToFront();
    else await new Creator(id, purpose, stores).render({ force: true });
  }, warn);
}
