import { surprise as borrowed } from "../agrimoor/surprise";

export const labyrinthSurprise = { ...borrowed, id: "labyrinth/surprise" };
