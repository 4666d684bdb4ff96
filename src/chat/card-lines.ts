import { partition } from "es-toolkit";
import type { CastEntry } from "../data/chat/card";
import { isKept } from "../play/dice";
import { isPublic, mayRead, mayReadAside } from "../play/secrecy";
import { labelFor, signed, t, wordsFor } from "../play/words";
import { sumOf, type Modifier, type Note, type NotedRoll } from "../rules/table/note";
import { ruleLink, type RuleLink } from "./rule-link";

interface RollView {
  readonly total: number;
  readonly dice: readonly { readonly sides: number; readonly face: number; readonly kept: boolean }[];
  /** How many more dice there were than a card has room for. */
  readonly more: number;
  readonly modifiers: readonly string[];
  readonly under: { readonly figures: readonly string[]; readonly parts: readonly string[] } | null;
}

export interface OfferView {
  readonly note: number;
  readonly offer: number;
  readonly label: string;
}

export interface Line {
  readonly note: Note;
  readonly text: string;
  readonly aside: string | null;
  readonly rule: RuleLink | null;
  readonly tone: string;
  readonly outcome: boolean;
  /** Not everyone can read it. */
  readonly secret: boolean;
  readonly roll: RollView | null;
  readonly gauge: Note["gauge"];
  readonly offers: readonly OfferView[];
}

const DICE_SHOWN = 30;

function worded({ label, value }: Modifier, figure = signed(value)): string {
  return t("Card.modifier", { value: figure, label: labelFor("Modifier", label) });
}

/** Parts that do not add up to the target have had a foe's Difficulty left out, which is named and not given. */
function underView({ target, margin, parts }: NonNullable<NotedRoll["under"]>): RollView["under"] {
  return {
    figures: [t("Warbands.targetOf", { target }), ...(margin === null ? [] : [t("Warbands.marginOf", { margin })])],
    parts: [
      ...parts.map((part, index) => (index === 0 ? worded(part, String(part.value)) : worded(part))),
      ...(sumOf(parts) === target ? [] : [t("Warbands.lessDifficulty")]),
    ],
  };
}

function rollView({ total, thrown = [], modifiers, under }: NotedRoll): RollView {
  const dice = thrown.flatMap((one) =>
    one.faces.map((face, index) => ({ sides: one.sides, face, kept: isKept(one, index) })),
  );
  return {
    total,
    // A lone die rolled under a target is the total itself.
    dice: under && dice.length === 1 ? [] : dice.slice(0, DICE_SHOWN),
    more: Math.max(0, dice.length - DICE_SHOWN),
    modifiers: modifiers.map((modifier) => worded(modifier)),
    under: under ? underView(under) : null,
  };
}

/** The notes that this user may read. What blows did comes after the rolls, where amending a card also puts it. */
export function linesOf(
  notes: readonly Note[],
  cast: readonly CastEntry[],
  offers: readonly OfferView[],
  outcomesLast: boolean,
): Line[] {
  const lines = notes.flatMap((note, index): Line[] => {
    if (!mayRead(game.user, note, cast)) return [];
    const { aside, rule, roll } = note;
    return [
      {
        note,
        text: wordsFor(note, cast),
        aside: aside && mayReadAside(game.user, aside) ? wordsFor(aside, cast) : null,
        rule: rule ? ruleLink(rule) : null,
        tone: note.tone ?? "plain",
        outcome: note.outcome ?? false,
        secret: !isPublic(note, cast),
        roll: roll ? rollView(roll) : null,
        gauge: note.gauge,
        offers: offers.filter((offer) => offer.note === index),
      },
    ];
  });
  return outcomesLast ? partition(lines, (line) => !line.outcome).flat() : lines;
}
