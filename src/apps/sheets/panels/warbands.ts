import type { Panel } from "./panel";

export const WARBANDS_PANELS: readonly Panel[] = [];
