import type { Panel } from "./panel";

export const ORDER_PANELS: readonly Panel[] = [];
