import type { Creature } from "../creature";
import type { World } from "../world";

/** The world as one person sees it in the tracker. Where nobody is looking, nothing private is told. */
export interface Onlooker extends World {
  owns?(creature: Creature): boolean;
}
