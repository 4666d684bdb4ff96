export const DOWNTIME_ACTIONS = {};
