import type { KnownActor } from "../../play/figures";
import { atLevel } from "../../rules/d20/classes";
import { plainFigures } from "../../rules/table/formula";
import { ITEM_ACTIONS, itemAt, ROLL_ACTIONS } from "./actor-actions";
import { d20Figures } from "./actor-figures";
import { stateOf } from "./actor-state";
import { attackRows } from "./attack-rows";
import { classChoices, classNamed, takeClass } from "./class-choice";
import { entry } from "./entries";
import { CARRIED, itemLists, itemsOf, POWERS } from "./item-rows";
import { PANEL_ACTIONS, panelsFor } from "./panels";
import { readWhole, saveField } from "./save-field";
import { AffraySheetMixin, type Context } from "./sheet-mixin";

/** The pages under the figures, in the order of their tabs. */
export const PAGES = [
  "actor/tabs",
  "actor/inventory",
  "actor/powers",
  "actor/deeds",
  "actor/followers",
  "shared/effects",
  "shared/notes",
];

/** A signed number is a blow or a cure, a plain one is the new total, and a blank is unhurt. */
async function enterHp(actor: KnownActor, input: HTMLInputElement): Promise<void> {
  const change = /^[+-]/.test(plainFigures(input.value));
  const value = readWhole(input, change ? {} : { min: 0, max: actor.system.hp.max, nullable: true });
  if (value === null) await actor.update({ system: { d20: { hp: { value } } } });
  else if (value !== undefined) await actor.modifyTokenAttribute("hp", value, change);
}

function classOf(actor: KnownActor): object | null {
  const [item] = itemsOf(actor, "class");
  if (!item) return null;
  const { table } = item.system;
  const level = actor.system.d20?.level ?? 0;
  const rises = table && level < (table.cap ?? Infinity);
  return { id: item.id, name: item.name, nextXp: rises ? atLevel(table, level + 1).xp : null };
}

export class AffrayActorSheet extends AffraySheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: { ...ROLL_ACTIONS, ...ITEM_ACTIONS, ...PANEL_ACTIONS },
  };

  static override TABS = {
    page: {
      tabs: ["inventory", "powers", "deeds", "followers", "effects", "notes", "figures"].map((id) => ({
        id,
        cssClass: "",
      })),
      initial: "inventory",
      labelPrefix: "AFFRAY.Sheet.tab",
    },
  };

  protected override describe(): Context {
    const { actor } = this;
    if (!actor.is("character", "npc")) return {};
    const { profile } = actor.system;
    const panels = panelsFor(actor);
    return {
      state: stateOf(actor),
      panels,
      emptyPages: { deeds: !panels.deeds, followers: !panels.followers },
      figures: profile && d20Figures(actor, profile.d20),
      attacks: profile && attackRows(actor, profile),
      inventory: itemLists(actor, CARRIED),
      powers: itemLists(actor, POWERS),
      class: classOf(actor),
      classChoices: classChoices(),
      alignment: entry(actor, "alignment"),
      gold: entry(actor, "gold"),
    };
  }

  protected override async store(input: HTMLInputElement): Promise<void> {
    const { actor } = this;
    if (input.name === "classTable") {
      const data = classNamed(input.value);
      if (data) await takeClass(actor, data.name, () => Item.implementation.create(data, { parent: actor }));
    } else if (input.name === "system.d20.hp.value" && actor.is("character", "npc")) await enterHp(actor, input);
    else if (!input.closest("[data-item-id]")) await super.store(input);
    else {
      const item = itemAt(this, input);
      if (item) await saveField(item, input);
    }
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const drop = (): Promise<Item.Implementation | null> => super._onDropItem(event, item);
    return item.is("class") && item.parent !== this.actor ? takeClass(this.actor, item.name, drop) : drop();
  }
}
