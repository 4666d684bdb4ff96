export const FOLLOWERS_ACTIONS = {};
