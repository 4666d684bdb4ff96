import { REGION_EVENTS } from "../../../common/constants";
import { SetField } from "./container-fields";
import { TypeDataModel, type DataModel } from "./data-model";
import { StringField } from "./scalar-fields";

export interface RegionEvent {
  name: string;
  data: object;
  region: DataModel;
  user: DataModel | undefined;
}

/** The model behind a region behaviour's `system`. */
export class RegionBehaviorType extends TypeDataModel {
  /** Handlers by event name, each called with the model as `this`. */
  static events: Record<string, (this: never, event: RegionEvent) => unknown> = {};

  /** The events that reach `_handleRegionEvent`. */
  declare events: Set<string>;

  static _createEventsField({
    events = Object.values<string>(REGION_EVENTS),
    initial = [] as string[],
  } = {}): SetField {
    return new SetField(new StringField({ required: true, choices: events }), { label: "Events", initial });
  }

  protected override _configure(): void {
    this.events = new Set();
  }

  get behavior(): DataModel | null {
    return this.parent;
  }

  get region(): DataModel | null {
    return this.behavior?.parent ?? null;
  }

  get scene(): DataModel | null {
    return this.region?.parent ?? null;
  }

  async _handleRegionEvent(_event: RegionEvent): Promise<void> {}
}
