export const MAP_ACTIONS = {};
