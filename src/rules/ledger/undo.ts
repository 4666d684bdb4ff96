import { cloneDeep, isEqual } from "es-toolkit";
import type { Draft } from "../actions/action";
import type { Vitals } from "../creature";
import { PASSING } from "../fight/fight";
import { refuse } from "../table/refusal";
import { undoIncoming } from "./answers";
import { isOnCreature, type Change } from "./ledger";
import { undoVitals } from "./undo-vitals";

function undoFields(draft: Draft, change: Change): void {
  const who = isOnCreature(change) ? draft.creature(change.id).id : undefined;
  if (change.account === "thread") draft.thread(change.id);
  // A fight that has ended, or a member who has left it, has nothing to put back.
  const live = draft.ledger.find(change.account, who ?? change.id);
  if (!live) return;
  for (const [key, before] of Object.entries(change.before)) {
    const now = live[key] ?? null;
    const after = change.after[key];
    if (change.account === "stock") {
      if (typeof now !== "number") continue;
      const left = now + Number(before) - Number(after);
      live[key] = left >= 0 ? left : refuse({ say: "undoTooLate", who });
    } else if (change.account === "affairs" && key === "incoming") {
      undoIncoming(draft.creature(change.id), change);
    } else if (isEqual(now, after) || isEqual(now, before)) {
      live[key] = cloneDeep(before);
    } else if (change.account !== "member" || !PASSING.includes(key)) {
      refuse({ say: who ? "undoTooLate" : "undoMovedOn", who });
    }
  }
}

/** Reverses changes without overwriting anything that came after them. */
export function undo(draft: Draft, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.account !== "vitals") undoFields(draft, change);
    else undoVitals(draft, draft.creature(change.id), vitalsIn(change.before), vitalsIn(change.after));
  }
}

/** The ledger records vitals whole. */
function vitalsIn(fields: Change["before"]): Vitals {
  return fields as unknown as Vitals;
}
