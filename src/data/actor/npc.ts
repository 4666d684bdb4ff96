import { NPC_ROLES, type Profile } from "../../rules/creature";
import { monsterXp, parseHitDice, parseSaveAs, type HitDice } from "../../rules/d20/hit-dice";
import { objectionTo, type Objection } from "../../rules/table/refusal";
import { block, choice, flag, text, wholeOrBlank } from "../fields";
import { actorFields, d20Fields, prepareActor, type Prepared } from "./actor-model";

function npcFields() {
  return {
    d20: block({
      ...d20Fields(),
      hitDice: text("1"),
      saveAs: text(),
      alwaysHit: flag(),
      award: wholeOrBlank({ min: 0 }),
    }),
    role: choice(NPC_ROLES),
    morale: wholeOrBlank({ min: 2, max: 12 }, 7),
    ...actorFields(),
  };
}

/** Why these figures cannot be read, if they cannot. Either may be left out, as in a partial update. */
export function objectionToFigures({ hitDice, saveAs }: { hitDice?: unknown; saveAs?: unknown }): Objection | null {
  return objectionTo(() => {
    if (typeof hitDice === "string") parseHitDice(hitDice);
    if (typeof saveAs === "string" && saveAs.trim()) parseSaveAs(saveAs);
  });
}

export class NpcModel extends foundry.abstract.TypeDataModel<ReturnType<typeof npcFields>, Actor.Implementation> {
  declare profile: Profile | null;
  declare hp: Prepared["hp"];
  declare hitDice: HitDice | null;
  /** The experience that it is worth. */
  declare award: number;
  /** Why it has no profile, when imported data or an effect has left its figures unreadable. */
  declare problem: Objection | null;

  static override defineSchema(): ReturnType<typeof npcFields> {
    return npcFields();
  }

  override prepareDerivedData(): void {
    this.problem = this.d20 ? objectionToFigures(this.d20) : null;
    const d20 = this.problem ? null : this.d20;
    const hitDice = d20 ? parseHitDice(d20.hitDice) : null;
    const saveAs = d20?.saveAs ? parseSaveAs(d20.saveAs) : null;
    const nature = { role: this.role, morale: this.morale, hitDice, saveAs, alwaysHit: d20?.alwaysHit ?? false };
    this.hitDice = hitDice;
    this.award = d20?.award ?? (hitDice ? monsterXp(hitDice) : 0);
    Object.assign(this, prepareActor(this.parent, d20, nature));
  }
}
