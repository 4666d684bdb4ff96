import { escape } from "es-toolkit";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application";
import type { Context, GivenOptions, RenderOptions } from "../api/options";
import { closest } from "../dom";
import { canvas } from "../map/canvas";
import { openSheet } from "../sheets/open-sheet";
import { entryFor, glyph, type MenuEntry } from "../ux/context-menu";
import { CONFIG, game, getDocumentClass, type Combat, type Combatant } from "../world";
import { AbstractSidebarTab } from "./sidebar-tab";

const ROWS = ".combatant[data-combatant-id]";
const TEMPLATES = "templates/sidebar/tabs/combat";

function control(this: CombatTracker, event: MouseEvent, target: HTMLElement): unknown {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";

  static override DEFAULT_OPTIONS: GivenOptions = {
    window: { title: "Combat Tracker" },
    actions: {
      activateCombatant(this: CombatTracker, event, target) {
        this._onCombatantMouseDown(event, target);
      },
      createCombat(this: CombatTracker) {
        return this._onCombatCreate();
      },
      cycleCombat: (_event, target) => game.combats.get(target.dataset.combatId ?? "")?.activate(),
      panToCombatant: control,
      pingCombatant: control,
      rollInitiative: control,
      toggleDefeated: control,
      toggleHidden: control,
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats(): Combat[] {
    return game.combats.combats;
  }

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override async _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Context, _options: RenderOptions): Promise<void> {
    const { viewed: combat, combats } = this;
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      combats: combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id })),
      control: !game.user.isGM && Boolean(combat?.combatant?.isOwner),
    });
  }

  async _prepareTrackerContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Context[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    const hasDecimals = turns.some((turn) => turn.hasDecimals);
    for (const turn of turns) {
      if (typeof turn.initiative !== "number") continue;
      turn.initiative = turn.initiative.toFixed(hasDecimals ? CONFIG.Combat.initiative.decimals : 0);
    }
    Object.assign(context, { turns, hasDecimals });
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Context> {
    const { id, name, img, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const icons = (combatant.actor?.temporaryEffects ?? [])
      .filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
      .map((effect) => ({ name: effect.name, img: effect.img }));
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      resource: null,
      hasDecimals: initiative !== null && !Number.isInteger(initiative),
      canPing: combatant.sceneId === canvas.scene?.id,
      css: [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
      effects: { icons, tooltip: icons.map((effect) => escape(effect.name)).join("<br>") },
    };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, ROWS);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("pointerover", (event) => {
      canvas.tokens.get(this.#combatantAt(closest(event, ROWS))?.tokenId)?.highlight(true);
    });
    this.element.addEventListener("dblclick", (event) => {
      if (closest(event, "button, input, a")) return;
      const actor = this.#combatantAt(closest(event, "[data-action=activateCombatant]"))?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER")) openSheet(actor);
    });
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (label: string, icon: string, run: (combatant?: Combatant) => unknown): MenuEntry =>
      entryFor(label, glyph(icon), (row) => run(this.#combatantAt(row)), game.user.isGM);
    return [
      entry("Clear Initiative", "fa-arrow-rotate-left", (combatant) => combatant?.update({ initiative: null })),
      entry("Re-roll Initiative", "fa-dice-d20", (combatant) => combatant && this._onRollInitiative(combatant)),
      entry("Remove Participant", "fa-trash", (combatant) => combatant?.delete()),
    ];
  }

  /** An action with no handler names a method of the viewed combat, such as `nextTurn` or `rollAll`. */
  override async _onClickAction(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    const method: unknown = combat && Reflect.get(combat, target.dataset.action ?? "");
    if (typeof method !== "function") return;
    target.toggleAttribute("disabled", true);
    try {
      await method.call(combat);
    } finally {
      target.removeAttribute("disabled");
    }
  }

  async _onCombatCreate(): Promise<void> {
    await (await getDocumentClass("Combat").create({ scene: canvas.scene?.id ?? null }))?.activate();
  }

  _onCombatantControl(_event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    if (!combatant) throw new Error("A combatant's control must sit inside an element with its data-combatant-id.");
    const token = canvas.tokens.get(combatant.tokenId);
    switch (target.dataset.action) {
      case "toggleHidden":
        return this._onToggleHidden(combatant);
      case "toggleDefeated":
        return this._onToggleDefeatedStatus(combatant);
      case "rollInitiative":
        return this._onRollInitiative(combatant);
      case "pingCombatant":
        return token?.ping();
      default:
        return token?.visible && canvas.pan(token.center);
    }
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    if (!closest(event, "input")) canvas.tokens.get(this.#combatantAt(target)?.tokenId)?.control();
  }

  async _onRollInitiative(combatant: Combatant): Promise<unknown> {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }

  hoverCombatant(combatant: Combatant, hover: boolean): void {
    this.element.querySelector(`.combatant[data-combatant-id="${combatant.id}"]`)?.classList.toggle("hover", hover);
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
