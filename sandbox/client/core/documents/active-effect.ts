import { omit } from "es-toolkit";
import { getProperty, setProperty, sourcesOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import type { ModelContext } from "../data/data-model";
import { BooleanField, HTMLField, NumberField, SchemaField, SetField, StringField, type DataSchema } from "../data";
import { game } from "../game";
import { release } from "../release";
import { imageField, listedFields, typeFields } from "./document-fields";
import { Document } from "./document";
import { fromV13Change, v13ChangesField, type EffectChange } from "./effect-changes";

function v13Fields(): DataSchema {
  const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"];
  const duration = Object.fromEntries(counts.map((name) => [name, new NumberField({ initial: null })]));
  return { changes: v13ChangesField(), duration: new SchemaField(duration) };
}

function v14Fields(): DataSchema {
  return {
    duration: new SchemaField({
      value: new NumberField({ required: true, integer: true, min: 0 }),
      units: new StringField({ required: true, initial: "seconds" }),
      expired: new BooleanField(),
    }),
  };
}

export class ActiveEffect extends Document {
  static override readonly documentName = "ActiveEffect";

  declare type: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Source;

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typeFields("ActiveEffect", "base"),
      ...(release.generation === 13 ? v13Fields() : v14Fields()),
      img: imageField(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      transfer: new BooleanField({ initial: true }),
    };
  }

  static override migrateData(source: Source): Source {
    if (release.generation === 14 && "changes" in source) {
      setProperty(source, "system.changes", sourcesOf(source.changes).map(fromV13Change));
      delete source.changes;
    }
    return source;
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id) throw new Error(`Status "${statusId}" implies others, so needs an _id.`);
    const data = { ...omit(status, ["id", "hud"]), name: game.i18n.localize(status.name), statuses };
    return new CONFIG.ActiveEffect.documentClass(data, context);
  }

  /** The effect's changes in one shape, whichever version stores them. */
  get changesToApply(): EffectChange[] {
    if (release.generation === 13) return sourcesOf(getProperty(this, "changes")).map(fromV13Change);
    return (getProperty(this, "system.changes") ?? []) as EffectChange[];
  }

  get target(): Document | null {
    if (this.parent?.documentName !== "Item") return this.parent;
    return this.transfer ? this.parent.parent : null;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this, "system.isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Boolean(seconds ?? rounds ?? turns ?? value) || this.statuses.size > 0;
  }
}
