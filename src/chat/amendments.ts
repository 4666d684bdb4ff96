import { sumBy } from "es-toolkit";
import { pickCreature } from "../apps/dialogs/pick-creature";
import { act } from "../play/act";
import { isTrusted, type CardMessage } from "../play/card-record";
import { targetRefs } from "../play/declare";
import { figureOf } from "../play/figures";
import { t } from "../play/words";
import { ACTIONS, actionFor, type Kind } from "../rules/actions";
import { needsAim } from "../rules/actions/amend";

const MULTIPLIERS = { half: 0.5, full: 1, double: 2, undo: 0 } as const;
export type Amendment = keyof typeof MULTIPLIERS;

export interface AmendmentView {
  readonly amendment: Amendment;
  readonly label: string;
  readonly primary: boolean;
}

export function isAmendment(name: string): name is Amendment {
  return Object.hasOwn(MULTIPLIERS, name);
}

function button(amendment: Amendment, label = t(`Card.${amendment}`), primary = false): AmendmentView {
  return { amendment, label, primary };
}

/** The half, double, apply and undo buttons that this user gets. */
export function amendmentsFor(message: CardMessage): AmendmentView[] {
  const { kind, blows, changes, multiplier } = message.system;
  if (!isTrusted(message)) return [];
  const amount = sumBy(blows, (blow) => blow.amount);
  const apply = button("full", t(amount > 0 ? "Card.applyAmount" : "Card.apply", { amount }), multiplier === null);
  if (!game.user.isGM) return multiplier === null && needsAim(message.system) ? [apply] : [];

  const scaled = amount > 0 ? [button("half"), button("full"), button("double")] : [];
  const others = scaled.filter(({ amendment }) => MULTIPLIERS[amendment] !== (multiplier || 1));
  const undoable = kind in ACTIONS && actionFor(kind as Kind).undoable && changes.length > 0 && multiplier !== 0;
  return [...(blows.length > 0 && !multiplier ? [apply] : []), ...others, ...(undoable ? [button("undo")] : [])];
}

/** The user's targets, else their selection, else whoever they pick. Damage never goes to its dealer by accident. */
async function aimFor({ system }: CardMessage): Promise<string[]> {
  const targets = targetRefs();
  if (targets.length > 0) return targets;
  // A spell that waited for free attacks comes after them on its card.
  const deed = system.notes.find(({ say }) => say === "casts") ?? system.notes[0];
  const dealer = system.blows.some(({ effect }) => effect !== "healing") ? deed?.who : undefined;
  const selected = (canvas.tokens?.controlled ?? []).map(({ document }) => document.uuid);
  const others = selected.filter((ref) => figureOf(ref)?.id !== dealer);
  if (others.length > 0) return others;
  const picked = await pickCreature();
  return picked ? [picked] : [];
}

export async function amendCard(message: CardMessage, amendment: Amendment): Promise<void> {
  const { multiplier: current, revision } = message.system;
  const multiplier = MULTIPLIERS[amendment];
  const aiming = multiplier > 0 && !current && needsAim(message.system);
  const targets = aiming ? await aimFor(message) : [];
  if (!aiming || targets.length > 0)
    await act({ kind: "amend", card: message.id ?? "", multiplier, targets, revision });
}
