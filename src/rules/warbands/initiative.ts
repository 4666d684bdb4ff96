import { groupInitiative } from "../agrimoor/group-initiative";

export const warbandsInitiative = { ...groupInitiative, id: "warbands/initiative" } as const;
