import { sum } from "es-toolkit";
import type { Source } from "../../../common/objects";
import { CONFIG } from "../config";

const MOST_DICE = 999;

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface TermData {
  options?: Source;
}

export abstract class RollTerm {
  options: Source;
  _evaluated = false;

  constructor({ options = {} }: TermData) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;
  protected abstract get data(): Source;

  get formula(): string {
    return this.expression + (this.options.flavor ? `[${String(this.options.flavor)}]` : "");
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Source {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...this.data };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: TermData & { number: number }) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  protected get data(): Source {
    return { number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;
  override _evaluated = true;

  constructor(data: TermData & { operator: string }) {
    super(data);
    this.operator = data.operator;
    if (!/^[+-]$/.test(this.operator)) throw new Error(`The sandbox does not implement the ${this.operator} operator.`);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }

  protected get data(): Source {
    return { operator: this.operator };
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: TermData & { number?: number; faces?: number; modifiers?: string[]; results?: DieResult[] } = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? sum(this.values) : undefined;
  }

  protected get data(): Source {
    return { number: this.number, faces: this.faces, modifiers: this.modifiers, results: this.results };
  }

  override async evaluate(): Promise<this> {
    if (this.number > MOST_DICE) throw new Error(`One term may not roll more than ${MOST_DICE} dice.`);
    await super.evaluate();
    this.results = Array.from({ length: this.number }, () => ({
      result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces),
      active: true,
    }));
    for (const modifier of this.modifiers) this.#keep(modifier);
    return this;
  }

  #keep(modifier: string): void {
    const [, end, count] = /^k([hl]?)(\d*)$/i.exec(modifier) ?? [];
    if (end === undefined) throw new Error(`The sandbox does not implement the ${modifier} dice modifier.`);
    const direction = end.toLowerCase() === "l" ? 1 : -1;
    const ranked = this.results.filter(({ active }) => active).sort((a, b) => direction * (a.result - b.result));
    for (const die of ranked.slice(Number(count || 1))) Object.assign(die, { active: false, discarded: true });
  }
}

export function termFromData(data: Source): RollTerm {
  const term = { Die, NumericTerm, OperatorTerm }[String(data.class)];
  if (!term) throw new Error(`The sandbox does not implement the ${String(data.class)} roll term.`);
  return Object.assign(new term(data as never), { _evaluated: data.evaluated === true });
}
