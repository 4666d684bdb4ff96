/** Data models and their fields. Nothing here needs a page, so scripts can load it in Node. */
import { DataModel, TypeDataModel } from "./data-model";
import { RegionBehaviorType } from "./region-behavior-type";

export type { DataSchema } from "./container-fields";
export { DataModelValidationError } from "./data-field";
export * as fields from "./fields";
export * from "./fields";
export { DataModel, TypeDataModel };

/** The models as `foundry.abstract` lists them. */
export const abstract = { DataModel, TypeDataModel };

/** As `foundry.data.regionBehaviors` lists them. */
export const regionBehaviors = { RegionBehaviorType };
