import type { Affairs } from "../creature";

// `employer` names a creature, is blank, or is one of these marks, which tell how a service ended.
export const DISMISSED = "dismissed";
export const OWN_MASTER = "self";

/** Whom a retainer serves, if anyone. */
export function employerOf({ role, employer }: Pick<Affairs, "role" | "employer">): string | null {
  return role === "retainer" && !["", DISMISSED, OWN_MASTER].includes(employer) ? employer : null;
}
