export const DEFENCE_ACTIONS = {};
