import { TERRAINS, type Terrain } from "../../rules/map/circumstances";

import fields = foundry.data.fields;

export const TERRAIN_LABELS = Object.fromEntries(TERRAINS.map((id) => [id, `AFFRAY.Circumstance.${id}`]));

type TerrainFields = {
  kind: fields.StringField<{
    required: true;
    nullable: false;
    blank: false;
    initial: string;
    choices: () => Record<string, string>;
  }>;
  surface: fields.NumberField<{ required: true; nullable: true; initial: null }>;
};

function terrainFields(): TerrainFields {
  return {
    kind: new fields.StringField({
      required: true,
      nullable: false,
      blank: false,
      initial: TERRAINS[0],
      // Foundry draws this field itself, and does not always translate the choices.
      choices: (): Record<string, string> =>
        Object.fromEntries(Object.entries(TERRAIN_LABELS).map(([id, label]) => [id, game.i18n.localize(label)])),
    }),
    surface: new fields.NumberField({ required: true, nullable: true, initial: null }),
  };
}

/** Water, bad footing, dim light or cover, for every token in a Scene Region. */
export class TerrainModel extends foundry.data.regionBehaviors.RegionBehaviorType<TerrainFields> {
  static override LOCALIZATION_PREFIXES = ["AFFRAY.Terrain"];

  static override events = {
    tokenEnter(this: TerrainModel, { data }: RegionDocument.RegionEvent): Promise<void> {
      const { token } = data as { token: TokenDocument.Implementation };
      if (this.at(token._source.elevation) === "underwater") Hooks.callAll("affray.submerged", token);
      return Promise.resolve();
    },
  };

  static override defineSchema(): TerrainFields {
    return terrainFields();
  }

  /** What someone at this elevation is in. Above the surface, that is nothing. */
  at(elevation: number): Terrain | undefined {
    return elevation > (this.surface ?? Infinity) ? undefined : TERRAINS.find((id) => id === this.kind);
  }
}
