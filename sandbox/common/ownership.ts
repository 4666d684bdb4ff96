import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "./constants";
import { sourceOf, type Source } from "./objects";

export function roleOf(user: Source): number {
  return Number(user.role ?? USER_ROLES.PLAYER);
}

/** Assistants count as GMs. */
export function isGamemaster(user: Source): boolean {
  return roleOf(user) >= USER_ROLES.ASSISTANT;
}

export function ownershipLevel(document: Source, userId: unknown): number {
  const ownership = sourceOf(document.ownership);
  return Number(ownership[String(userId)] ?? ownership.default ?? DOCUMENT_OWNERSHIP_LEVELS.NONE);
}
