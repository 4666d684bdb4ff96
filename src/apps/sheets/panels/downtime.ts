import type { Panel } from "./panel";

export const DOWNTIME_PANELS: readonly Panel[] = [];
