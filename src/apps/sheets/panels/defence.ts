import type { Panel } from "./panel";

export const DEFENCE_PANELS: readonly Panel[] = [];
