import type { Panel } from "./panel";

export const LORE_PANELS: readonly Panel[] = [];
