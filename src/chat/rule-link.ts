import { ruleName } from "../play/words";
import { manualUuid } from "../rules/manual";

/** The rules that have a page in the manual. The build fills this in, so that drawing a card fetches nothing. */
declare const MANUAL_RULES: readonly string[];

export interface RuleLink {
  readonly id: string;
  readonly name: string;
  /** The UUID of its page, which a module's rule lacks. */
  readonly page: string | null;
}

export function ruleLink(id: string): RuleLink {
  return { id, name: ruleName(id), page: MANUAL_RULES.includes(id) ? manualUuid(id) : null };
}
