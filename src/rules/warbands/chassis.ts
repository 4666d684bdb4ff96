import { d20Chassis } from "../d20/chassis";

export const percentileChassis = { ...d20Chassis, id: "percentile", provides: ["percentile"], options: [] } as const;
