import { pick } from "es-toolkit";
import { classTableOf } from "../../data/chassis/d20";
import { chassisOf, inForce } from "../../data/actor/in-force";
import type { KnownActor } from "../../play/figures";
import { warn } from "../../play/words";
import { hiring } from "../../rules/agrimoor/hiring";
import { atLevel, type ClassTable } from "../../rules/d20/classes";
import { capOf, levelCaps, objectionToLevel } from "../../rules/labyrinth/level-caps";
import { plainFigures } from "../../rules/table/formula";
import { offerWork } from "../dialogs/hire-dialog";
import { CONVERSION_ACTIONS, fittedFor, noticeFor } from "../switching/offers";
import { wantsStats } from "../switching/plan";
import { ITEM_ACTIONS, itemAt, ROLL_ACTIONS } from "./actor-actions";
import { stateOf } from "./actor-state";
import { attackRows } from "./attack-rows";
import { classChoices, classNamed, takeClass } from "./class-choice";
import { entry } from "./entries";
import { CARRIED, itemLists, POWERS } from "./item-rows";
import { itemsOf } from "./items-of";
import { layoutFor, LAYOUTS } from "./layouts";
import { partsFrom, type Part } from "./parts";
import { asSheetActions, PANEL_ACTIONS, panelsFor } from "./panels";
import { readWhole, saveField } from "./save-field";
import { AffraySheetMixin, type Context } from "./sheet-mixin";

/** What comes under the figures, with the pages in the order of their tabs. */
const PAGES = [
  "shared/unconverted",
  "actor/tabs",
  "actor/inventory",
  "actor/powers",
  "actor/deeds",
  "actor/followers",
  "shared/effects",
  "shared/notes",
];

/** Whether it has nothing to show for its chassis until it is converted. */
function isBare(actor: Actor.Implementation): boolean {
  return actor.is("character", "npc") && !actor.system.profile && wantsStats(actor, chassisOf(actor));
}

/** A signed number is a blow or a cure, a plain one is the new total, and a blank is unhurt. */
async function enterHp(actor: KnownActor, input: HTMLInputElement): Promise<void> {
  const change = /^[+-]/.test(plainFigures(input.value));
  const value = readWhole(input, change ? {} : { min: 0, max: actor.system.hp.max, nullable: true });
  if (value === null) await actor.update({ system: { [chassisOf(actor)]: { hp: { value } } } });
  else if (value !== undefined) await actor.modifyTokenAttribute("hp", value, change);
}

/** Tells the user when a level is too high for a class. */
function allows(actor: Actor.Implementation, table: ClassTable | null, level = levelOf(actor)): boolean {
  const objection = chassisOf(actor) === "d20" && inForce(actor, levelCaps) ? objectionToLevel(table, level) : null;
  return objection ? warn(objection) : true;
}

function levelOf(actor: Actor.Implementation): number {
  return actor.is("character", "npc") ? (actor.system.d20?.level ?? 0) : 0;
}

function classOf(actor: KnownActor): object | null {
  const [item] = itemsOf(actor, "class");
  if (!item) return null;
  const { table } = item.system;
  const level = levelOf(actor);
  const rises = table && chassisOf(actor) === "d20" && level < capOf(table);
  return { id: item.id, name: item.name, nextXp: rises ? atLevel(table, level + 1).xp : null };
}

/** What its class is in the chassis that a new class has no figures for, which the change must not lose. */
function dormantClass(actor: Actor.Implementation, taken: Item.OfType<"class">): object {
  const [old] = itemsOf(actor, "class");
  return old
    ? pick(
        old.system.toObject(),
        (["d20", "classDie"] as const).filter((id) => !taken.system[id]),
      )
    : {};
}

export class AffrayActorSheet extends AffraySheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: {
      ...CONVERSION_ACTIONS,
      ...ROLL_ACTIONS,
      ...ITEM_ACTIONS,
      ...PANEL_ACTIONS,
      ...asSheetActions(Object.values(LAYOUTS)),
    },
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

  protected override _configureRenderParts(
    options: foundry.applications.api.HandlebarsApplicationMixin.RenderOptions,
  ): Record<string, Part> {
    if (this.actor.limited) return super._configureRenderParts(options);
    if (isBare(this.actor)) return partsFrom("actor/nameplate", "actor/state", ...PAGES);
    const { top, figures } = layoutFor(this.actor)[this.actor.is("npc") ? "npc" : "character"];
    return partsFrom(...top, ...PAGES, figures);
  }

  protected override describe(): Context {
    const { actor } = this;
    if (!actor.is("character", "npc")) return {};
    const { profile } = actor.system;
    const panels = panelsFor(actor);
    return {
      state: stateOf(actor),
      panels,
      emptyPages: { deeds: !panels.deeds, followers: !panels.followers, figures: isBare(actor) },
      unconverted: noticeFor(actor),
      attacks: profile && attackRows(actor),
      inventory: itemLists(actor, CARRIED),
      powers: itemLists(actor, POWERS),
      class: classOf(actor),
      classChoices: classChoices(actor),
      alignment: entry(actor, "alignment"),
      gold: entry(actor, "gold"),
      ...(profile && layoutFor(actor).describe(actor, profile)),
    };
  }

  protected override async store(input: HTMLInputElement): Promise<void> {
    const { actor } = this;
    if (actor.is("character", "npc") && (await layoutFor(actor).store?.(actor, input))) return;
    // The field itself knows only the highest level of all, and would name that range.
    if (input.name === "system.d20.level" && !allows(actor, classTableOf(actor), Number(input.value))) return;
    if (input.name === "classTable") {
      const data = classNamed(actor, input.value);
      if (data && allows(actor, (data.system as { d20?: ClassTable }).d20 ?? null))
        await takeClass(actor, data.name, () => Item.implementation.create(data, { parent: actor }));
    } else if (input.name === `system.${chassisOf(actor)}.hp.value` && actor.is("character", "npc"))
      await enterHp(actor, input);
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
    const { actor } = this;
    if (item.parent === actor || !actor.isOwner) return super._onDropItem(event, item);
    const fit = await fittedFor(actor, item);
    if (!fit?.is("class")) return fit && super._onDropItem(event, fit);
    const system = dormantClass(actor, fit);
    const drop = (): Promise<Item.Implementation | null> =>
      super._onDropItem(event, fit.clone({ system }, { keepId: true }));
    return allows(actor, fit.system.table) ? takeClass(actor, fit.name, drop) : null;
  }

  protected override async _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    const { actor } = this;
    if (actor.is("character") && actor.isOwner && dropped.is("npc") && inForce(actor, hiring))
      await offerWork({ employer: actor, candidate: dropped });
    return null;
  }
}
