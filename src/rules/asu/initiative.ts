import { groupInitiative } from "../agrimoor/group-initiative";

export const asuInitiative = { ...groupInitiative, id: "asu/initiative" } as const;
