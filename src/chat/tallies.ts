import { groupBy, sumBy, uniq, uniqBy } from "es-toolkit";
import type { CardMessage } from "../play/card-record";
import { mayRead, mayReadAside } from "../play/secrecy";
import { labelFor, t, wordsFor } from "../play/words";
import type { Note } from "../rules/table/note";
import type { Line } from "./card-lines";

/** One line that stands for many, and opens out to them. */
export interface Tally {
  readonly id: string;
  readonly name: string;
  readonly figures: readonly string[];
  /** What became of the target, in a word or two. */
  readonly fates: readonly string[];
  readonly aside: string | null;
  readonly open: boolean;
  readonly details: readonly Line[];
  /** What must not be folded away, such as a death save. */
  readonly urgent: readonly Line[];
}

type Card = CardMessage["system"];

/** A power on fewer targets than this reads well enough line by line. */
const MANY_TARGETS = 3;
const HITS = ["damage", "strikesDying"];
const SAVES = ["save.passed", "hadSaved", "save.failed"];
const SUMMED = ["takesDamage", "isHealed"];
const GAINS = ["gainsStatus", "gainsStatusAfterTie"];
const LEFT_OUT = "leftOut";

/** The tallies that this user has opened out, which stay so when their card is drawn again. */
const opened = new Set<string>();

export function rememberToggle({ target }: Event): void {
  if (!(target instanceof HTMLDetailsElement) || !target.dataset.tally) return;
  if (target.open) opened.add(target.dataset.tally);
  else opened.delete(target.dataset.tally);
}

/** Gives the tally that a note belongs in, if any: its target's id, or `LEFT_OUT`. */
function filing({ kind, notes }: Card): (note: Note) => string | undefined {
  const struck = new Map(notes.flatMap(({ nth, whom }) => (nth === undefined || !whom ? [] : [[nth, whom] as const])));
  const isEffect = ({ outcome, say }: Note): boolean => outcome === true || SAVES.includes(say);
  const affected = kind === "use" ? uniq(notes.filter(isEffect).flatMap(({ who }) => who ?? [])) : [];
  const targets = new Set(affected.length >= MANY_TARGETS ? affected : struck.values());
  return (note) => {
    if (note.leftOut) return LEFT_OUT;
    if (note.nth !== undefined) return struck.get(note.nth) ?? LEFT_OUT;
    return isEffect(note) && note.who && targets.has(note.who) ? note.who : undefined;
  };
}

function counted(key: string, count: number): string {
  return t(`Mob.${key}.${count === 1 ? "one" : "other"}`, { count });
}

function figuresOf(notes: readonly Note[], pending: number): string[] {
  const attacks = uniq(notes.flatMap(({ nth, whom }) => (whom ? (nth ?? []) : []))).length;
  const hits = notes.filter(({ say }) => HITS.includes(say)).length;
  const save = notes.findLast(({ say }) => SAVES.includes(say));
  const saved = save && save.say !== "save.failed";
  const sum = (say: string): number =>
    sumBy([...notes], (note) => (note.say === say ? Number(note.values?.amount) : 0));
  const [damage, healing] = [sum("takesDamage") + pending, sum("isHealed")];
  return [
    ...(attacks > 0 ? [counted("attacks", attacks), counted("hits", hits)] : []),
    ...(save ? [t(`Mob.${saved ? (damage > 0 ? "half" : "saved") : "failed"}`)] : []),
    ...(damage > 0 ? [t("Mob.damage", { amount: damage })] : []),
    ...(healing > 0 ? [t("Mob.healed", { amount: healing })] : []),
  ];
}

function fateOf({ say, values }: Note): string[] {
  if (say === "dies") return [t("Status.dead")];
  return GAINS.includes(say) ? [labelFor("Status", String(values?.status))] : [];
}

function hpChange(notes: readonly Note[]): string | null {
  const changes = notes.flatMap(({ say, aside }) => (SUMMED.includes(say) ? (aside ?? []) : []));
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last || !mayReadAside(game.user, last)) return null;
  return wordsFor({ ...last, values: { ...last.values, before: first.values?.before ?? 0 } });
}

function isUrgent({ note }: Line): boolean {
  return (
    Boolean(note.offers?.length) || (note.outcome === true && note.tone === "bad" && !note.roll && note.say !== "dies")
  );
}

function tallyOf(card: Card, target: string, lines: readonly Line[], veiled: boolean): Omit<Tally, "id" | "open"> {
  if (target === LEFT_OUT) {
    const figures = [String(uniq(lines.map(({ note }) => note.who)).length)];
    return { name: t("Mob.leftOut"), figures, fates: [], aside: null, details: lines, urgent: [] };
  }
  const notes = lines.map(({ note }) => note);
  const waiting = card.multiplier === null && !veiled ? card.blows : [];
  const pending = sumBy([...waiting], (blow) => (blow.target === target && blow.effect === "damage" ? blow.amount : 0));
  return {
    name: card.cast.find(({ id }) => id === target)?.name ?? t("Someone"),
    figures: figuresOf(notes, pending),
    fates: uniq(notes.flatMap(fateOf)),
    aside: hpChange(notes),
    // A line for each blow would tell how many hidden attackers hit.
    details: lines.filter((line) => !isUrgent(line) && !(veiled && line.outcome)),
    urgent: uniqBy(lines.filter(isUrgent), ({ note, text }) => (note.offers ? note : text)),
  };
}

/** Folds a volley, or a power used on many, into a tally for each target. Any other card's lines are left as they are. */
export function fold(message: CardMessage, lines: readonly Line[]): { lines: Line[]; tallies: Tally[] } {
  const card = message.system;
  const fileOf = filing(card);
  const veiled = new Set(card.notes.filter((note) => note.whom && !mayRead(game.user, note, card.cast)).map(fileOf));
  const { "": loose = [], ...files } = groupBy(lines, ({ note }) => fileOf(note) ?? "");
  const tallies = Object.entries(files)
    .sort(([a], [b]) => Number(a === LEFT_OUT) - Number(b === LEFT_OUT))
    .map(([target, its]) => {
      const id = `${message.id} ${target}`;
      return { id, open: opened.has(id), ...tallyOf(card, target, its, veiled.has(target)) };
    });
  return { lines: loose, tallies };
}
