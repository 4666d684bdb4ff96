import { groupInitiative } from "../agrimoor/group-initiative";

export const southHouseInitiative = { ...groupInitiative, id: "south-house/initiative" } as const;
