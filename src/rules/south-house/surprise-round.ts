import { surprise } from "../agrimoor/surprise";

export const surpriseRound = { ...surprise, id: "south-house/surprise-round" } as const;
