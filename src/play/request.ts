import * as v from "valibot";
import { ROLL_MODES, type RollMode } from "../platform/roll-mode";
import { readCommand, type FullCommand } from "../rules/actions";
import type { Tape } from "../rules/table/recorded-table";
import { refuse } from "../rules/table/refusal";

/** What a client asks of the GM: a command and its dice, never a patch. */
export interface Request {
  /** Also the id of the card that it posts, which is how a repeat is recognised. */
  readonly id: string;
  readonly command: FullCommand;
  readonly tape: Tape;
  readonly mode: RollMode;
  readonly insisted: readonly string[];
  /** Set by the client that knows it to be so. It is never read from the network. */
  readonly allowed?: boolean;
}

export const requestId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

const requestSchema = v.object({
  id: requestId,
  command: v.unknown(),
  tape: v.pipe(
    v.array(
      v.object({
        purpose: v.string(),
        by: v.nullable(v.string()),
        count: v.number(),
        sides: v.number(),
        faces: v.array(v.number()),
      }),
    ),
    v.maxLength(10_000),
  ),
  mode: v.picklist(ROLL_MODES),
  insisted: v.array(v.string()),
});

export function readRequest(input: unknown): Request {
  const result = v.safeParse(requestSchema, input);
  if (!result.success) refuse({ say: "badRequest" });
  return { ...result.output, command: readCommand(result.output.command) };
}
