export const LORE_ACTIONS = {};
