import { option } from "../ruleset/options";

/** agrimoor/unarmed: the damage of a fist, to which STR adds as it does to any melee weapon. */
export const fists = option("fists", "1d2", "1", "1d3", "1d4");
