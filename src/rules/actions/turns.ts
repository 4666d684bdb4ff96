export const TURNS_ACTIONS = {};
