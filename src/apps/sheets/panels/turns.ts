import type { Panel } from "./panel";

export const TURNS_PANELS: readonly Panel[] = [];
