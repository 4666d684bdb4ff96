import { fall, holdBreath, offerSuffocation, reachAir, suffocate } from "./hazards";
import { rest } from "./rest";

export const DOWNTIME_ACTIONS = { fall, offerSuffocation, suffocate, holdBreath, reachAir, rest };
