export const ASU_ACTIONS = {};
