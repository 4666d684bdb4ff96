import { d20Layout } from "./d20";
import type { Layout } from "./layout";

export const classDieLayout: Layout = { ...d20Layout, describe: () => ({}) };
