export const SPOILS_ACTIONS = {};
