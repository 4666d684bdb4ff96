export type OptionValue = string | number;

/** A setting of a rule set. Its first choice is the default. */
export interface Option<Value extends OptionValue = OptionValue> {
  readonly id: string;
  readonly choices: readonly [Value, ...Value[]];
}

export function option<const Value extends OptionValue>(id: string, ...choices: [Value, ...Value[]]): Option<Value> {
  return { id, choices };
}

/** The value that a rule set gives an option, or else its default. */
export function chosen<Value extends OptionValue>(
  { id, choices }: Option<Value>,
  values: Readonly<Record<string, OptionValue>>,
): Value {
  return choices.find((choice) => choice === values[id]) ?? choices[0];
}
