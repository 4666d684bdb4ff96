import type { Panel } from "./panel";

export const CONTESTS_PANELS: readonly Panel[] = [];
