import { groupBy, mapValues } from "es-toolkit";
import { rulesFor } from "../../../data/settings";
import { combatFor } from "../../../play/draft";
import { refOf, type KnownActor } from "../../../play/figures";
import { objectionTo } from "../../../rules/table/refusal";
import { whileBusy } from "../../busy";
import { advancement } from "./advancement";
import { air } from "./air";
import { contests } from "./contests";
import { creation } from "./creation";
import { breath, downtime } from "./downtime";
import { egoWeapons } from "./ego-weapons";
import { formerly, level, retainers } from "./followers";
import { hexed, hexing } from "./hexes";
import { immunities } from "./immunities";
import { questions } from "./questions";
import { shield } from "./shield";
import { timers } from "./timers";
import { dropped, slots, turn } from "./turn";
import type { Panel, PanelAction, Place } from "./panel";

/** Those that share a place are shown in this order. */
const PANELS: readonly Panel[] = [
  shield,
  turn,
  dropped,
  slots,
  breath,
  downtime,
  level,
  retainers,
  formerly,
  contests,
  creation,
  advancement(true),
  advancement(false),
  hexed,
  egoWeapons,
  timers,
  hexing,
  immunities,
  questions,
  air,
];

function templateOf({ id }: Panel): string {
  return `systems/affray/templates/sheets/panels/${id}.hbs`;
}

export const PANEL_TEMPLATES = PANELS.map(templateOf);

type SheetAction = (this: { actor: Actor.Implementation }, event: MouseEvent, target: HTMLElement) => Promise<void>;

export function asSheetActions(sources: readonly Pick<Panel, "actions">[]): Record<string, SheetAction> {
  return mapValues(
    Object.fromEntries(sources.flatMap(({ actions = {} }) => Object.entries(actions))),
    (action: PanelAction): SheetAction =>
      async function (event, target) {
        const { actor } = this;
        if (actor.is("character", "npc")) await whileBusy(target, () => action(actor, event, target));
      },
  );
}

export const PANEL_ACTIONS = asSheetActions(PANELS);

/** The panels that this actor has under the rules that it is playing by. One in a compendium takes no part in play. */
export function panelsFor(actor: KnownActor): Partial<Record<Place, object[]>> {
  const shown: { place: Place; template: string }[] = [];
  objectionTo(() => {
    if (actor.pack || !actor.system.profile) return;
    const rules = rulesFor(combatFor({ creatures: [refOf(actor)] }));
    for (const panel of PANELS) {
      const context = panel.describe(actor, rules);
      if (context) shown.push({ ...context, place: panel.place, template: templateOf(panel) });
    }
  });
  return groupBy(shown, ({ place }) => place);
}
