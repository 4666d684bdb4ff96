export const CONTESTS_ACTIONS = {};
