import { d20Chassis } from "../d20/chassis";

export const classDieChassis = { ...d20Chassis, id: "classDie", provides: ["smallHitPoints", "classDie"] } as const;
