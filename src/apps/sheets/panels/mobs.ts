import type { Panel } from "./panel";

export const MOBS_PANELS: readonly Panel[] = [];
