export const WARBANDS_ACTIONS = {};
