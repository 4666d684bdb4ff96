import { surprise } from "../agrimoor/surprise";

export const declaredSurprise = { ...surprise, id: "core/declared-surprise" } as const;
