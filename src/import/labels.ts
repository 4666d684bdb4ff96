export type Key =
  | "ac"
  | "hitDice"
  | "hp"
  | "attacks"
  | "damage"
  | "thac0"
  | "bonus"
  | "speed"
  | "saves"
  | "morale"
  | "alignment"
  | "xp"
  | "other";

export interface Label {
  readonly key: Key;
  /** As printed, without its colon. */
  readonly label: string;
  readonly start: number;
  readonly valueStart: number;
  readonly hasColon: boolean;
  readonly opensLine: boolean;
}

interface Kind {
  readonly key: Key;
  /** Short forms, which are never words of a sentence. */
  readonly short: string;
  readonly words: string;
  /** How a value begins. It tells a label that has no colon from prose. */
  readonly opens: RegExp;
}

const FIGURE = /^(?:[-+(]? ?\d|-|\?|n\/?a\b|nil|none|varies|variable|special|see |as |by )/i;
const ANYTHING = /^[^,;.:)/]/;
const either = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const KINDS: readonly Kind[] = [
  {
    key: "other",
    short: "NA|TT|HC|SA|SD|MR|SZ|SQ|#ENC",
    words:
      "special (?:attacks?|defen[cs]es?|abilities|qualities)|special|magic resistance|frequency|rarity|size|" +
      "(?:no\\.?|number|#) ?(?:appearing|encountered|enc\\.?|app\\.?)|% ?in lair|lair probability|" +
      "treasure(?: type)?|hoard class|loot|senses|lair chance|intelligence|int|psionic ability|psionics|attack/defen[cs]e modes|" +
      "climate/terrain|organi[sz]ation|activity cycle|diet|equipment|spells|challenge level(?! ?/)",
    opens: ANYTHING,
  },
  {
    key: "ac",
    short: "[AD]?AC",
    words: "(?:ascending |descending )?armou?r ?class",
    opens: either(FIGURE, /^(?:\[\d|always|can |no hit|any |auto)/),
  },
  {
    key: "hitDice",
    short: "HD",
    words: "hit ?di(?:ce|e)",
    opens: either(FIGURE, /^(?:d\d|[a-z]{1,2}\d|(?:[cft]|mu?) \d|<)/),
  },
  { key: "hp", short: "hps?|hits", words: "hit ?points", opens: /^\(?\d/ },
  { key: "thac0", short: "THAC ?[0OØ]", words: "to hit AC ?0", opens: FIGURE },
  { key: "bonus", short: "B?AB|BHB", words: "attack bonus|to[- ]hit", opens: /^[-+]? ?\d/ },
  {
    key: "damage",
    short: "dmg|dam|DG|D(?=[ :\\n])",
    words: "damage ?(?:/|per) ?attacks?|damage",
    opens: either(FIGURE, /^(?:d\d|weapon|poison|paraly)/),
  },
  {
    key: "attacks",
    short: "# ?AT[TK]?S?|AT[TK]S?|AT(?=:? \\d)",
    words: "(?:(?:no\\.?|number|#) ?(?:of )?|melee )?attacks?(?:\\(s\\))?",
    opens: ANYTHING,
  },
  {
    key: "speed",
    short: "MV|Mov",
    words: "movement(?: rate)?|move|speed",
    opens: either(FIGURE, /^(?:fl|sw|burrow|climb)\w*:? \d/),
  },
  {
    key: "saves",
    short: "SA?V|ST(?=:? \\d+[;,] ?(?!D))",
    words: "saving throws?|saves? as|saves?",
    opens: either(FIGURE, /^(?:[a-z-]{1,10}[: ]{0,2}\d|n[hm]\b|normal)/),
  },
  { key: "morale", short: "ML|Mor", words: "morale", opens: either(FIGURE, /^[a-z ]{4,12}\(\d/) },
  {
    key: "alignment",
    short: "AL",
    words: "alignment|align",
    opens: /^(?:[lnc][gne]?\b|law|neutral|chao|any|none|nil|varies|un|good|evil|true|usually)/i,
  },
  {
    key: "xp",
    short: "(?:CL|HDE) ?/ ?XP|XPV?|EXP",
    words: "(?:challenge )?level ?/ ?x\\.?p\\.?(?: value)?|x\\.?p\\.? value|x\\.p\\.|experience(?: points| value)?",
    opens: either(FIGURE, /^[a-z]{1,4} ?\//),
  },
];

// A label may be wrapped between its words. Each kind has two groups: its words, then its short forms.
const wrappable = (words: string): string => words.replaceAll(" ", "\\s");
const LABEL = new RegExp(
  `(?<![A-Za-z0-9À-ɏ#'])(?:${KINDS.map(({ words, short }) => `(${wrappable(words)})|(${short})`).join("|")})` +
    "(?![A-Za-zÀ-ɏ'])(\\.? ?[:=])?[ |]{0,6}",
  "gi",
);
const ASIDE = /\([^()]{1,120}\)/g;

function labelAt(text: string, match: RegExpExecArray): Label | null {
  const group = match.findIndex((found, index) => index > 0 && found !== undefined);
  const [kind, printed] = [KINDS[(group - 1) >> 1], match[group]];
  if (!kind || !printed) return null;
  const start = match.index;
  const valueStart = start + match[0].length;
  const hasColon = match.at(-1) !== undefined;
  const before = text.slice(Math.max(0, start - 6), start).replace(/[ |]+$/, (gap) => (gap.includes("|") ? "|" : ""));
  const opensLine = start === 0 || /(?:^|\n)\|?$/.test(before);
  const setApart = opensLine || /[;,·•|(]$/.test(before);
  const after = text.slice(valueStart, valueStart + 80).trimStart();
  const label = { key: kind.key, label: printed.replace("\n", " "), start, valueStart, hasColon, opensLine };

  // A lone D is also a save, a treasure type and a die.
  if (/^d$/i.test(printed) && (!(setApart || /\d$/.test(before)) || /^\d+[ ,;]*[WR]:? ?\d/i.test(after))) return null;
  // These end a figure or a name: "+8/hp", "Swarm of 2 HD: AC 13".
  if (before.endsWith("/") && kind.key === "hp") return null;
  if (kind.key === "hitDice" && (/^AC\b/.test(after) || /\b(?:by|per)$/i.test(before))) return null;
  if (hasColon) return label;
  const wordsForDamage = setApart && /^(?:D|Dam|Dmg)$/.test(printed) && /^\p{L}{3}/u.test(after);
  if (!kind.opens.test(after) && !wordsForDamage) return null;
  if (/^(?:at|st|hits)$/i.test(printed)) return setApart && printed !== "at" ? label : null;
  const isShort = group % 2 === 0;
  if (isShort) return setApart || kind.key !== "other" || printed === printed.toUpperCase() ? label : null;
  if (kind.opens === ANYTHING && /^[a-z]+ [a-z]+ [a-z]|^[a-z][a-z ]*\.(?:\s|$)/.test(after)) return null;
  return setApart || /^[A-Z]/.test(printed) ? label : null;
}

/** Every field label, leaving out those in an aside such as "(AC 7 without shield)". */
export function findLabels(text: string): Label[] {
  const labels: Label[] = [];
  for (const match of text.matchAll(LABEL)) {
    const label = labelAt(text, match);
    if (label) labels.push(label);
  }
  const asides = new Set<Label>();
  let next = 0;
  for (const { index, 0: aside } of text.matchAll(ASIDE)) {
    const inside: Label[] = [];
    for (let label; (label = labels[next]) && label.start < index + aside.length; next++) {
      if (label.start > index) inside.push(label);
    }
    if (!makeBlock(new Set(inside.map(({ key }) => key)))) for (const label of inside) asides.add(label);
  }
  return labels.filter((label) => !asides.has(label));
}

/** Whether these fields are enough to be a stat block. */
export function makeBlock(keys: ReadonlySet<Key>): boolean {
  if (keys.has("ac") && (keys.has("hitDice") || keys.has("hp"))) return true;
  // A class's table of levels has hit dice, THAC0 and saves, but neither moves nor attacks.
  const acts = keys.has("attacks") || keys.has("speed") || keys.has("morale");
  return acts && (keys.has("ac") || keys.has("hitDice")) && keys.size - Number(keys.has("other")) >= 3;
}
