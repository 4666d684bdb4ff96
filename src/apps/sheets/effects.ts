import { askForBonus } from "../dialogs/bonus-dialog";
import { confirm } from "../dialogs/ask";
import type { Subject } from "./entries";
import { layoutFor } from "./layouts";

interface Sheet {
  readonly document: Subject;
}

function effectsOn(document: Subject): ActiveEffect.Implementation[] {
  return document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
}

export function effectRows(document: Subject): object[] {
  return effectsOn(document).map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    on: !effect.disabled,
    stowed: effect.isSuppressed,
    from: effect.parent === document ? null : effect.parent?.name,
  }));
}

function effectAt({ document }: Sheet, target: HTMLElement): ActiveEffect.Implementation | undefined {
  const uuid = target.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
  return effectsOn(document).find((effect) => effect.uuid === uuid);
}

export async function openSheetOf(document: Subject | ActiveEffect.Implementation | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export const EFFECT_ACTIONS = {
  async addBonus(this: Sheet): Promise<void> {
    const { document } = this;
    const bonus = await askForBonus(layoutFor("actor" in document ? document.actor : document).bonuses());
    if (bonus) await ActiveEffect.implementation.create(bonus, { parent: this.document });
  },

  async toggleEffect(this: Sheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    await effect?.update({ disabled: !effect.disabled });
  },

  async editEffect(this: Sheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await openSheetOf(effectAt(this, target));
  },

  async deleteEffect(this: Sheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    if (effect && (await confirm("delete", { name: effect.name }))) await effect.delete();
  },
};
