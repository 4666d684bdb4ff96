export * from "./creatures";
export * from "./dice";
export { COMBAT } from "./draft";
export * from "./game";
export * from "./words";
