import { attempt } from "es-toolkit";
import { deepClone, getProperty, sourceOf, sourcesOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import { Die, NumericTerm, OperatorTerm, termFromData, type RollTerm } from "./terms";

const OPERAND = /^(?:(\d*)d(\d+)(k[hl]?\d*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?$/i;

function parseTerm(text: string, formula: string): RollTerm {
  if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
  const [matched, count, faces, keep, number, flavor] = OPERAND.exec(text) ?? [];
  if (!matched) throw new Error(`The sandbox cannot read "${text}" in the formula "${formula}".`);
  const options = flavor ? { flavor } : {};
  if (number) return new NumericTerm({ number: Number(number), options });
  return new Die({ number: Number(count || 1), faces: Number(faces), modifiers: keep ? [keep] : [], options });
}

function assertWellFormed(terms: RollTerm[], formula: string): void {
  const shape = terms.map((term) => (term instanceof OperatorTerm ? "+" : "n")).join("");
  if (!/^(\+*n(\++n)*)?$/.test(shape)) throw new Error(`The formula "${formula}" needs an operator between its terms.`);
}

/** Sums of dice and numbers. Anything richer throws. */
export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    readonly data: object = {},
    readonly options: Source = {},
  ) {
    const filled = formula.replace(/@([\w.]+)/g, (_, path: string) => String(getProperty(data, path) ?? 0));
    const texts = filled.match(/[+-]|(?:\[[^\]]*\]|[^\s+-])+/g) ?? [];
    this.terms = texts.map((text) => parseTerm(text, formula));
    assertWellFormed(this.terms, formula);
  }

  static create(formula: string, data?: object, options?: Source): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    const [error] = attempt(() => new this(formula));
    return error === null;
  }

  static fromTerms(terms: RollTerm[], options: Source = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    assertWellFormed(terms, roll.formula);
    const evaluated = roll.#operands.filter((term) => term._evaluated).length;
    if (evaluated === 0) return roll;
    if (evaluated < roll.#operands.length) throw new Error("A Roll's terms must be all evaluated, or none.");
    return roll.#settle();
  }

  static fromData(data: Source): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!rollClass) throw new Error(`${String(data.class)} is not listed in CONFIG.Dice.rolls.`);
    const roll = new rollClass(String(data.formula), {}, sourceOf(data.options));
    roll.terms = sourcesOf(deepClone(data.terms)).map(termFromData);
    return Object.assign(roll, { _evaluated: data.evaluated === true, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Source);
  }

  get #operands(): RollTerm[] {
    return this.terms.filter((term) => !(term instanceof OperatorTerm));
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  /** Nobody in the sandbox rolls physical dice, so `allowInteractive` changes nothing. */
  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    if ("minimize" in options || "maximize" in options) throw new Error("The sandbox does not implement fixed rolls.");
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
    for (const term of this.#operands) if (!term._evaluated) await term.evaluate();
    return this.#settle();
  }

  #settle(): this {
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * Number(term.total), 1];
    }
    return Object.assign(this, { _evaluated: true, _total: total });
  }

  toJSON(): Source {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
