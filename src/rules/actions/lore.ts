import { egoEvent, egoMorning, egoRoll } from "./ego";
import { hex, unhex } from "./hexes";
import { addTimer, removeTimer } from "./timers";

export const LORE_ACTIONS = { addTimer, removeTimer, hex, unhex, egoEvent, egoMorning, egoRoll };
