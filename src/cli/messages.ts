import strings from "../../lang/en/cli.json";

type Values = Readonly<Record<string, string | number>>;

export function format(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** A reason not to go on, worded for the person at the terminal. */
export class Refusal extends Error {
  constructor(reason: keyof typeof strings.refusal, values: Values = {}) {
    super(format(strings.refusal[reason], values));
  }
}
