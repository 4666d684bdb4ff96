import { act } from "../../play/act";
import { ridesOnCard } from "../../play/carry-over";
import { look } from "../../play/draft";
import { figureOfCombatant } from "../../play/figures";
import { explain } from "../../play/words";
import type { Command } from "../../rules/actions";
import { reviseOrder } from "../../rules/fight/initiative";
import { RecordedTable } from "../../rules/table/recorded-table";
import { objectionTo } from "../../rules/table/refusal";
import { whileBusy } from "../busy";
import { askDeed } from "../dialogs/deed-dialog";
import { askMoraleAdjustment } from "../dialogs/morale-dialog";
import { startMobAttack } from "../mobs/start";
import { onTableChange } from "../table-change";
import { gather, reinforce } from "./gather";
import { nextStepFor } from "./next-step";
import { addPursuitButton } from "./pursuit-button";
import { listingOf } from "./sections";
import { editPlace, editSide, moveToSide } from "./side-dialogs";

const TEMPLATES = "systems/affray/templates/tracker";
const LONGEST_PRESS_MS = 600;
const { CombatTracker } = foundry.applications.sidebar.tabs;

function viewOf(combat: Combat.Implementation | null, unfolded: ReadonlySet<string>): object {
  let view = {};
  const objection = objectionTo(() => {
    const draft = look(combat);
    // A hex is entered in the order when the turn ends, so that it can be undone till then. Show what that will do.
    reviseOrder(draft, new RecordedTable([]));
    const listing = combat && draft.fight && listingOf(draft, draft.fight, combat, unfolded);
    view = { next: nextStepFor(draft, draft.fight), ...listing };
  });
  return { ...view, isGM: game.user.isGM, problem: objection && explain(objection) };
}

type Handler = (this: AffrayTracker, event: Event, target: HTMLElement) => Promise<void>;

/** An action on the viewed combat, given the side or the combatant that its button belongs to. */
function onCombat(
  key: "side" | "group" | "combatant-id",
  work: (combat: Combat.Stored, id: string) => Promise<unknown>,
): Handler {
  return async function (_event, target) {
    const id = target.closest(`[data-${key}]`)?.getAttribute(`data-${key}`);
    if (this.viewed && id) await work(this.viewed, id);
  };
}

async function askMorale(combat: Combat.Stored, side: string): Promise<void> {
  const adjustment = await askMoraleAdjustment();
  if (adjustment !== null) await act({ kind: "morale", combat: combat.id, side, adjustment });
}

async function declare(combat: Combat.Stored, id: string): Promise<void> {
  const combatant = combat.combatants.get(id);
  const figure = combatant && figureOfCombatant(combatant);
  if (figure) await askDeed(figure.token?.uuid ?? figure.id);
}

/** From a side's heading, or from the row of those who share a place in the order. */
async function mob(this: AffrayTracker, _event: Event, target: HTMLElement): Promise<void> {
  const { side, members = "" } = target.closest<HTMLElement>("[data-side], [data-members]")?.dataset ?? {};
  const ids = members.split(" ");
  const mobbing = look(this.viewed).fight?.members.filter(({ id, state }) => state.side === side || ids.includes(id));
  await whileBusy(target, () => startMobAttack(this.viewed, mobbing?.map(({ creature }) => creature.id) ?? []));
}

/** Foundry's tracker, with its header kept and its list and footer drawn from the fight's own state. */
export class AffrayTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      command: (_event: Event, target: HTMLElement) =>
        whileBusy(target, () => act(JSON.parse(target.dataset.command ?? "") as Command)),
      gather(this: AffrayTracker, _event: Event, target: HTMLElement) {
        return whileBusy(target, () => gather(this.viewed));
      },
      reinforce(this: AffrayTracker, _event: Event, target: HTMLElement) {
        return whileBusy(target, () => reinforce(this.viewed));
      },
      askMorale: onCombat("side", askMorale),
      declare: onCombat("combatant-id", declare),
      editPlace: onCombat("group", editPlace),
      fold(this: AffrayTracker, _event: Event, { dataset: { pack = "" } }: HTMLElement) {
        if (!this.unfolded.delete(pack)) this.unfolded.add(pack);
        void this.render();
      },
      mob,
      editSide: onCombat("side", editSide),
      moveToSide: onCombat("combatant-id", moveToSide),
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: {
      template: `${TEMPLATES}/list.hbs`,
      templates: ["row", "pack", "standing", "control"].map((name) => `${TEMPLATES}/${name}.hbs`),
      scrollable: [""],
    },
    footer: { template: `${TEMPLATES}/next-step.hbs`, templates: [`${TEMPLATES}/control.hbs`] },
  };

  /** The sides whose rank and file this user has opened out. */
  readonly unfolded = new Set<string>();
  #shownTurn = "";
  #released: Promise<unknown> = Promise.resolve();

  /** Brings a new turn into view, and otherwise leaves the list where the user has scrolled it. */
  showTurn(): void {
    const turn = `${this.viewed?.id} ${this.viewed?.round} ${this.viewed?.combatant?.id}`;
    const row = this.element.querySelector(".combatant.active, .pack.acting:not(:has(.combatant))");
    if (turn === this.#shownTurn || !row?.checkVisibility()) return;
    this.#shownTurn = turn;
    // The whole side first, or a side at the foot of the list would show only its first row.
    for (const part of [row.closest(".side"), row]) part?.scrollIntoView({ block: "nearest" });
  }

  protected override async _prepareContext(
    options: Parameters<InstanceType<typeof CombatTracker>["_preparePartContext"]>[2] & { isFirstRender: boolean },
  ): Promise<foundry.applications.sidebar.tabs.CombatTracker.RenderContext> {
    return Object.assign(await super._prepareContext(options), { affray: viewOf(this.viewed, this.unfolded) });
  }

  /** Foundry's rows are not shown, and preparing them one by one is slow in a large fight. */
  protected override _prepareTrackerContext(): Promise<void> {
    return Promise.resolve();
  }

  /** Other people's actions redraw the list, and a button that is replaced while it is held down gets no click. */
  protected override async _renderHTML(context: never, options: never): Promise<Record<string, HTMLElement>> {
    const parts = await super._renderHTML(context, options);
    await this.#released;
    return parts;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("pointerdown", () => {
      this.#released = new Promise((resolve) => {
        const signal = AbortSignal.timeout(LONGEST_PRESS_MS);
        signal.addEventListener("abort", resolve);
        this.element.addEventListener("click", () => setTimeout(resolve), { once: true, capture: true, signal });
      });
    });
    this.element.addEventListener("change", (event) => {
      const select = (event.target as Element).closest<HTMLSelectElement>("select[data-stance]");
      if (!select || !this.viewed) return;
      void act({
        kind: "editSide",
        combat: this.viewed.id,
        side: select.dataset.stance,
        stance: select.value,
      } as Command);
    });
  }
}

export function registerTracker(): void {
  CONFIG.ui.combat = AffrayTracker;
  Hooks.on("renderCombatTracker", addPursuitButton);
  // A list on a tab that is not showing cannot be scrolled.
  for (const hook of ["renderCombatTracker", "changeSidebarTab"] as const) {
    Hooks.on(hook, (app: object) => {
      if (app instanceof AffrayTracker) app.showTurn();
    });
  }
  // Foundry redraws it for changes to the combat, and not for hit points, statuses or who is at the table.
  onTableChange(() => void ui.combat.render());
  // What Gather will do depends on the map.
  for (const hook of ["canvasReady", "createToken", "deleteToken"] as const) {
    Hooks.on(hook, () => {
      if (!ui.combat.viewed?.combatants.size) void ui.combat.render();
    });
  }
  // A deed that rides on its card comes with no update of the combat.
  Hooks.on("createChatMessage", (message) => {
    if (message.is("card") && message.system.changes.some(ridesOnCard)) void ui.combat.render();
  });
}
