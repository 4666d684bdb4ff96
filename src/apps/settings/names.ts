import { ruleName, t } from "../../play/words";
import type { OptionValue } from "../../rules/ruleset/options";

/** A module's parts and options may come with no words at all. */
export function wordsOr(key: string, otherwise: string): string {
  return game.i18n.has(`AFFRAY.${key}`) ? t(key) : otherwise;
}

/** The rule set or module that a part comes from, which is the start of its id. */
export function sourceOf(part: string): string | null {
  const [source = "", name] = part.split("/");
  return name === undefined ? null : wordsOr(`Source.${source}`, source);
}

/** Several rule sets have a part called "Surprise". */
export function fullName(part: string): string {
  const source = sourceOf(part);
  const name = ruleName(part);
  return source === null || name === part ? name : t("Builder.partFrom", { name, source });
}

export function optionName(option: string): string {
  return wordsOr(`Option.${option}.name`, option);
}

export function choiceName(option: string, value: OptionValue): string {
  return wordsOr(`Option.${option}.${value}`, String(value));
}
