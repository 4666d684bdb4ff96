import { rest } from "../core/rest";

export const warbandsRest = { ...rest, id: "warbands/rest" } as const;
