import type { Panel } from "./panel";

export const FOLLOWERS_PANELS: readonly Panel[] = [];
