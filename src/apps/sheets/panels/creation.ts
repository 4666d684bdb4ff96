import type { Panel } from "./panel";

export const CREATION_PANELS: readonly Panel[] = [];
