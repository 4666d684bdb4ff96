import { d20Layout } from "./d20";
import type { Layout } from "./layout";

export const percentileLayout: Layout = { ...d20Layout, describe: () => ({}) };
