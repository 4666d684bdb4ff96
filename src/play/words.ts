import type { CastEntry } from "../data/chat/card";
import { rulesFor } from "../data/settings";
import { acDisplay, writeAc, type AcDisplay } from "../rules/d20/armour-class";
import { kindName } from "../rules/spoils/losses";
import type { Saying } from "../rules/table/note";
import { objectionTo } from "../rules/table/refusal";
import { figureOf, isSeen } from "./figures";

/** Translates a key under AFFRAY. The result is plain text, to be escaped by whatever shows it. */
export function t(key: string, values?: Record<string, string | number>): string {
  const path = `AFFRAY.${key}`;
  if (!values) return game.i18n.localize(path);
  return game.i18n.format(
    path,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
  );
}

/** Translates `key` under a heading if it is there, and otherwise takes it as a full key or as text. */
export function labelFor(heading: string, key: string): string {
  return game.i18n.has(`AFFRAY.${heading}.${key}`) ? t(`${heading}.${key}`) : game.i18n.localize(key);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function sideName(id: string, given = ""): string {
  return given || labelFor("Side", id);
}

/** One scale is shown everywhere at once: that of the fight under way, if there is one. */
export function acShownAs(): AcDisplay {
  let display: AcDisplay = "ascending";
  const fights = game.combats.filter(({ started }) => started);
  objectionTo(() => (display = rulesFor(fights.find(({ active }) => active) ?? fights[0]).option(acDisplay)));
  return display;
}

/** A name from the card's cast, or as the creature is known now. */
function nameOf(id: string, cast: readonly CastEntry[]): string {
  const listed = cast.find((entry) => entry.id === id);
  if (listed) return listed.name;
  const figure = figureOf(id);
  return figure && isSeen(figure) ? figure.name : t("Someone");
}

function nameOfSide(id: string, cast: readonly CastEntry[]): string {
  const listed = cast.find((entry) => entry.id === id);
  const sides = listed ? [listed] : game.combats.contents.flatMap((combat) => combat.system.fight.sides);
  return sideName(id, sides.find((side) => side.id === id)?.name);
}

/** Values with these names are keys or figures that each viewer reads in their own way. */
const WORDINGS: Partial<Record<string, (value: string | number) => string>> = {
  ac: (value) => writeAc(Number(value), acShownAs()),
  bothAc: (value) => writeAc(Number(value), "both"),
  signed: (value) => signed(Number(value)),
  term: (value) => labelFor("Term", String(value)),
  status: (value) => labelFor("Status", String(value)).toLocaleLowerCase(game.i18n.lang),
};

export function wordsFor({ say, who, whom, side, values = {} }: Saying, cast: readonly CastEntry[] = []): string {
  const worded = Object.entries(values).map(([key, value]): [string, string] => [
    key,
    WORDINGS[key]?.(value) ?? String(value),
  ]);
  return t(`Say.${say}`, {
    item: t("BareHands"),
    kind: who ? kindName(nameOf(who, cast)) : "",
    ...Object.fromEntries(worded),
    who: who ? nameOf(who, cast) : "",
    whom: whom ? nameOf(whom, cast) : "",
    side: side ? nameOfSide(side, cast) : "",
  });
}

export function ruleName(rule: string): string {
  return game.i18n.has(`AFFRAY.Rule.${rule}`) ? t(`Rule.${rule}`) : rule;
}

/** An objection, followed by the rule that it comes from. */
export function explain(saying: Saying, cast: readonly CastEntry[] = []): string {
  const text = wordsFor(saying, cast);
  return saying.rule ? t("ByRule", { text, rule: ruleName(saying.rule), id: saying.rule }) : text;
}

/** Notifications are HTML, and escape only what is passed to them as `format`. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level]("AFFRAY.Notice", { format: { text } });
}

/** Tells the user why not. Returns false, which is how Foundry's `_pre` methods cancel. */
export function warn(saying: Saying): false {
  notify("warn", explain(saying));
  return false;
}
