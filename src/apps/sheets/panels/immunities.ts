import { immunity } from "../../../rules/asu/immunity";
import { tagsEntry } from "../entries";
import type { Panel } from "./panel";

export const immunities: Panel = {
  id: "immunities",
  place: "figures",
  describe: (actor, rules) => (rules.has(immunity.id) ? { entry: tagsEntry(actor, "immunities") } : null),
};
