import type { FullCommand } from "../rules/actions";
import type { Request } from "./request";

/** What `affray.<action>` hooks receive. */
export interface Outcome {
  readonly command: FullCommand;
  readonly user: User.Implementation;
  /** The card that the action posted or rewrote, if any. */
  readonly message: ChatMessage.Implementation | null;
}

type Fire = (hook: string, ...args: unknown[]) => boolean;

/** Fires `affray.pre<Action>`. A listener may change the command, or return false to cancel it. */
export function mayGoAhead(command: FullCommand): boolean {
  const { kind } = command;
  return (Hooks.call.bind(Hooks) as Fire)(`affray.pre${kind.charAt(0).toUpperCase()}${kind.slice(1)}`, command);
}

/** Fires `affray.<action>`, once the action has been written. */
export function announce({ id, command }: Request, user: User.Implementation): Outcome {
  const message = game.messages.get(command.kind === "amend" ? command.card : id) ?? null;
  const outcome = { command, user, message };
  (Hooks.callAll.bind(Hooks) as Fire)(`affray.${command.kind}`, outcome);
  return outcome;
}
