/** Each is also the name of the block in which actors and items keep their figures for it. */
export const CHASSIS_IDS = ["d20", "percentile", "classDie"] as const;
export type ChassisId = (typeof CHASSIS_IDS)[number];
