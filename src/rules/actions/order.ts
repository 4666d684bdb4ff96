export const ORDER_ACTIONS = {};
