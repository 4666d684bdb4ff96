import type { Panel } from "./panel";

export const ASU_PANELS: readonly Panel[] = [];
