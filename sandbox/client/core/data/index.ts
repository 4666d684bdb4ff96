/** Data models and their fields. Nothing here needs a page, so scripts can load it in Node. */
export type { DataSchema } from "./container-fields";
export { DataModelValidationError } from "./data-field";
export { DataModel, TypeDataModel } from "./data-model";
export * as fields from "./fields";
export * from "./fields";
