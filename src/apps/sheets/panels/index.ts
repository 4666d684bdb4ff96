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
import type { Panel, PanelAction, Place } from "./panel";

const PANELS: readonly Panel[] = [
  ...MAP_PANELS,
  ...TURNS_PANELS,
  ...DOWNTIME_PANELS,
  ...FOLLOWERS_PANELS,
  ...CONTESTS_PANELS,
];

function templateOf({ id }: Panel): string {
  return `systems/affray/templates/sheets/panels/${id}.hbs`;
}

export const PANEL_TEMPLATES = PANELS.map(templateOf);

export const PANEL_ACTIONS = mapValues(
  Object.fromEntries(PANELS.flatMap(({ actions = {} }) => Object.entries(actions))),
  (action: PanelAction) =>
    async function (this: { actor: Actor.Implementation }, event: MouseEvent, target: HTMLElement): Promise<void> {
      const { actor } = this;
      if (actor.is("character", "npc")) await whileBusy(target, () => action(actor, event, target));
    },
);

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
