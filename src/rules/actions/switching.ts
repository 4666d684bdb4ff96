export const SWITCHING_ACTIONS = {};
