import { make } from "../dom";
import type { Source } from "../world";
import { DialogV2 } from "./dialog";

/** The answers to a small form by field name, or null if it is dismissed. */
export async function askFor(title: string, button: string, rows: HTMLElement[]): Promise<Source | null> {
  const content = make("div", {}, ...rows);
  content.querySelector("input, select")?.toggleAttribute("autofocus", true);
  const options = { window: { title }, position: { width: 480 }, content, ok: { label: button } };
  return (await DialogV2.input(options)) as Source | null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: make("div", {}, make("p", {}, question)) })) === true;
}
