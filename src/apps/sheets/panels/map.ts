import type { Panel } from "./panel";

export const MAP_PANELS: readonly Panel[] = [];
