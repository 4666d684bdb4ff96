import { fall, holdBreath, offerSuffocation, reachAir, suffocate } from "./hazards";

export const DOWNTIME_ACTIONS = { fall, offerSuffocation, suffocate, holdBreath, reachAir };
