import { REGION_EVENTS } from "../../../common/constants";
import { BooleanField, StringField, type DataSchema } from "../data";
import { RegionBehaviorType, type RegionEvent } from "../data/region-behavior-type";
import { commonFields, typeFields } from "./document-fields";
import { Document } from "./document";
import type { RegionDocument } from "./region";
import type { Scene } from "./scene";

const FIRED: string[] = [REGION_EVENTS.TOKEN_ENTER, REGION_EVENTS.TOKEN_EXIT];

function handlersOf(model: RegionBehaviorType): typeof RegionBehaviorType.events {
  return (model.constructor as typeof RegionBehaviorType).events;
}

export class RegionBehavior extends Document {
  static override readonly documentName = "RegionBehavior";

  declare readonly parent: RegionDocument | null;
  declare type: string;
  declare disabled: boolean;

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      ...typeFields("RegionBehavior"),
      name: new StringField({ required: true }),
      disabled: new BooleanField(),
    };
  }

  get region(): RegionDocument | null {
    return this.parent;
  }

  get scene(): Scene | null {
    return this.parent?.parent ?? null;
  }

  get active(): boolean {
    return !this.disabled;
  }

  get viewed(): boolean {
    return this.active && this.scene?.isView === true;
  }

  override prepareBaseData(): void {
    if (!(this.system instanceof RegionBehaviorType)) return;
    const missed = [...Object.keys(handlersOf(this.system)), ...this.system.events].find(
      (name) => !FIRED.includes(name),
    );
    if (missed) throw new Error(`The sandbox does not implement the ${missed} region event.`);
  }

  async _handleRegionEvent(event: RegionEvent): Promise<void> {
    const { system } = this;
    if (!(system instanceof RegionBehaviorType)) return;
    await handlersOf(system)[event.name]?.call(system as never, event);
    if (system.events.has(event.name)) await system._handleRegionEvent(event);
  }
}
