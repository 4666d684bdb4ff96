import { surprise } from "../agrimoor/surprise";

export const ambush = { ...surprise, id: "warbands/ambush" } as const;
