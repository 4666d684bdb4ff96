export const CREATION_ACTIONS = {};
