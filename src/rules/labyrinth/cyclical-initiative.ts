import { groupInitiative } from "../agrimoor/group-initiative";

export const cyclicalInitiative = { ...groupInitiative, id: "labyrinth/cyclical-initiative" };
