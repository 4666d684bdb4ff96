import type { Dice } from "./formula";

export interface Modifier {
  /** A key under AFFRAY.Modifier, any other language key, or plain text. */
  readonly label: string;
  readonly value: number;
}

/** Words for people to read, kept as data so that each viewer gets their own language and sees only what they may. */
export interface Saying {
  /** A language key under AFFRAY.Say. */
  readonly say: string;
  readonly rule?: string | undefined;
  readonly who?: string | undefined;
  readonly whom?: string | undefined;
  readonly side?: string | undefined;
  readonly values?: Readonly<Record<string, string | number>> | undefined;
}

/** A button on a card. It shows for as long as its command would be accepted from the viewer. */
export interface Offer {
  /** A language key under AFFRAY.Offer. */
  readonly say: string;
  readonly command: { readonly kind: string } & Readonly<Record<string, unknown>>;
}

export interface Thrown extends Dice {
  readonly faces: readonly number[];
}

export interface NotedRoll {
  readonly total: number;
  readonly modifiers: readonly Modifier[];
  /** For a roll that has to come at or under a target: what the target is made of, and the margin of a success. */
  readonly under?: { readonly target: number; readonly margin: number | null; readonly parts: readonly Modifier[] };
  /** Filled in by the table: every die thrown since the last noted roll. */
  readonly thrown?: readonly Thrown[];
}

/** One line of a card. */
export interface Note extends Saying {
  readonly roll?: NotedRoll | undefined;
  readonly tone?: "good" | "bad" | undefined;
  /** Read only by the GM and by the owners of the creature `who` that it names. */
  readonly aside?: Saying | undefined;
  readonly offers?: readonly Offer[] | undefined;
  /** Drawn as a bar. */
  readonly gauge?: { readonly value: number; readonly max: number } | undefined;
  /** For the GM alone. */
  readonly secret?: boolean | undefined;
  /** Tells what the blows did, so it is rewritten when they are halved, doubled or undone. */
  readonly outcome?: boolean | undefined;
  /** Which attack of a volley it tells of, so that the card can fold it under that attack's target. */
  readonly nth?: number | undefined;
  /** Says why one of a mob did not attack. */
  readonly leftOut?: boolean | undefined;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const modifier of modifiers) sum += modifier.value;
  return sum;
}

/** Adds a modifier unless it is zero, which would only clutter the card. */
export function modify(modifiers: Modifier[], label: string, value: number): Modifier[] {
  if (value !== 0) modifiers.push({ label, value });
  return modifiers;
}
