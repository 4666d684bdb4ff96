import { remove } from "es-toolkit";
import { objectionTo } from "../rules/table/refusal";
import type { Assumption } from "./monster";
import { tidy } from "./phrases";

/** What the readers of one block have to own up to. */
export class Remarks {
  readonly unread: string[] = [];
  readonly assumed: Assumption[] = [];

  /** Keeps text that was not understood, under the label that it stood after. */
  leave(label: string, text: string): void {
    const left = tidy(text);
    if (/[\p{L}\p{N}†‡?]/u.test(left)) this.unread.push(label ? `${label}: ${left}` : left);
  }

  /** For a phrase that was left under some label, and has been understood after all. */
  takeBack(phrase: string): void {
    remove(this.unread, (left) => left.endsWith(`: ${phrase}`));
  }

  assume(say: string, values: Assumption["values"] = {}): void {
    this.assumed.push({ say, values });
  }
}

/** What one of the rules' own readers makes of some text, or null if it refuses. */
export function unlessRefused<Value>(read: () => Value): Value | null {
  let value: Value | null = null;
  objectionTo(() => (value = read()));
  return value;
}
