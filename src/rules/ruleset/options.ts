export type OptionValue = string | number;

/** A setting of a rule set. Its first choice is the default. */
export interface Option<Value extends OptionValue = OptionValue> {
  readonly id: string;
  readonly choices: readonly [Value, ...Value[]];
}

export function option<const Value extends OptionValue>(id: string, ...choices: [Value, ...Value[]]): Option<Value> {
  return { id, choices };
}
