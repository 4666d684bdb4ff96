import { groupBy, mapValues } from "es-toolkit";
import { rulesFor } from "../../../data/settings";
import { combatFor } from "../../../play/draft";
import { refOf, type KnownActor } from "../../../play/figures";
import { objectionTo } from "../../../rules/table/refusal";
import { whileBusy } from "../../busy";
import { CONTESTS_PANELS } from "./contests";
import { DOWNTIME_PANELS } from "./downtime";
import { FOLLOWERS_PANELS } from "./followers";
import { MAP_PANELS } from "./map";
import { TURNS_PANELS } from "./turns";
import { ORDER_PANELS } from "./order";
import { WARBANDS_PANELS } from "./warbands";
import { DEFENCE_PANELS } from "./defence";
import { ASU_PANELS } from "./asu";
import { LORE_PANELS } from "./lore";
import { MOBS_PANELS } from "./mobs";
import { CREATION_PANELS } from "./creation";
import type { Panel, PanelAction, Place } from "./panel";

const PANELS: readonly Panel[] = [
  ...MAP_PANELS,
  ...TURNS_PANELS,
  ...DOWNTIME_PANELS,
  ...FOLLOWERS_PANELS,
  ...CONTESTS_PANELS,
  ...CREATION_PANELS,
  ...MOBS_PANELS,
  ...LORE_PANELS,
  ...ASU_PANELS,
  ...DEFENCE_PANELS,
  ...WARBANDS_PANELS,
  ...ORDER_PANELS,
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
