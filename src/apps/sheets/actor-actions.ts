import { act } from "../../play/act";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import { SAVES } from "../../rules/d20/saves";
import { ABILITIES } from "../../rules/d20/scores";
import { whileBusy } from "../busy";
import { confirm } from "../dialogs/ask";
import { rollAttack } from "../dialogs/attack-dialog";
import { rollCheck, rollSave } from "../dialogs/check-dialog";
import { rollMorale } from "../dialogs/morale-dialog";
import { wantsDialog } from "../dialogs/roll-form";
import { usePower } from "../dialogs/use-dialog";
import { openSheetOf } from "./effects";
import { CARRIED, POWERS } from "./item-rows";

interface Sheet {
  readonly actor: Actor.Implementation;
}

type Action = (this: Sheet, event: MouseEvent, target: HTMLElement) => Promise<void>;

export function itemAt({ actor }: Sheet, target: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

export const ROLL_ACTIONS: Record<string, Action> = {
  async attack(event, target) {
    const item = itemAt(this, target);
    await rollAttack(this.actor, item?.is("weapon") ? item : null, "thrown" in target.dataset, wantsDialog(event));
  },

  async save(event, target) {
    const save = SAVES.find((one) => one === target.dataset.save);
    if (save) await rollSave(this.actor, save, wantsDialog(event));
  },

  async check(event, target) {
    const ability = ABILITIES.find((one) => one === target.dataset.ability);
    if (ability) await rollCheck(this.actor, ability, wantsDialog(event));
  },

  async use(event, target) {
    const item = itemAt(this, target);
    if (item?.is("spell", "ability", "gear")) await usePower(this.actor, item.system.power, wantsDialog(event));
  },

  async morale(event) {
    await rollMorale(this.actor, wantsDialog(event));
  },

  async deathSave(_event, target) {
    await act({ kind: "deathSave", who: refOf(this.actor), attempt: target.dataset.attempt });
  },

  async levelUp(_event, target) {
    await whileBusy(target, () =>
      act({ kind: "levelUp", who: refOf(this.actor), level: Number(target.dataset.level) }),
    );
  },
};

export const ITEM_ACTIONS: Record<string, Action> = {
  async createItem(_event, target) {
    const type = [...CARRIED, ...POWERS].find((one) => one === target.dataset.type);
    if (!type) return;
    const [item] = await this.actor.createEmbeddedDocuments("Item", [{ type, name: t(`Sheet.new.${type}`) }]);
    await openSheetOf(item);
  },

  async editItem(_event, target) {
    await openSheetOf(itemAt(this, target));
  },

  async deleteItem(_event, target) {
    const item = itemAt(this, target);
    if (item && (await confirm("delete", { name: item.name }))) await item.delete();
  },

  async equip(_event, target) {
    const item = itemAt(this, target);
    if (item?.is(...CARRIED)) await item.update({ system: { equipped: !item.system.equipped } });
  },
};
