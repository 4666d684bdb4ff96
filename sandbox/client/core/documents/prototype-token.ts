import { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../../common/constants";
import {
  BooleanField,
  DataModel,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  type DataField,
  type DataSchema,
} from "../data";
import { game } from "../game";
import { imageField, wholeNumberField } from "./document-fields";

class AngleField extends NumberField {
  protected override _cleanType(degrees: unknown): number {
    return ((Number(degrees) % 360) + 360) % 360;
  }
}

function barField(initial: () => string | undefined): DataField {
  const options = { required: true, nullable: true, blank: false, initial: (): string | null => initial() ?? null };
  return new SchemaField({ attribute: new StringField(options) });
}

/** What a token and an actor's prototype for it have in common. */
export function tokenFields(): DataSchema {
  const size = { required: true, nullable: false, positive: true, initial: 1 };
  const display = { choices: Object.values(TOKEN_DISPLAY_MODES) };
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    width: new NumberField(size),
    height: new NumberField(size),
    texture: new SchemaField({ src: imageField(DEFAULT_TOKEN) }),
    rotation: new AngleField({ required: true, nullable: false, initial: 0 }),
    lockRotation: new BooleanField(),
    disposition: wholeNumberField(TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(TOKEN_DISPOSITIONS) }),
    displayName: wholeNumberField(TOKEN_DISPLAY_MODES.NONE, display),
    displayBars: wholeNumberField(TOKEN_DISPLAY_MODES.NONE, display),
    bar1: barField(() => game.system.primaryTokenAttribute),
    bar2: barField(() => game.system.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: new BooleanField(), range: new NumberField({ min: 0, initial: 0 }) }),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare appendNumber: boolean;
  declare disposition: number;
  declare width: number;
  declare height: number;
  declare texture: { src: string };

  static override defineSchema(): DataSchema {
    return { ...tokenFields(), appendNumber: new BooleanField() };
  }
}
