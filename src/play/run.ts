import { actionFor, type FullCommand } from "../rules/actions";
import type { Note } from "../rules/table/note";
import { OutOfDice, RecordedTable, type DiceWanted } from "../rules/table/recorded-table";
import { objectionTo, type Objection } from "../rules/table/refusal";
import { throwDice } from "./dice";
import { combatFor, LiveDraft } from "./draft";
import type { Request } from "./request";

/** A command run against a draft, as far as its dice would take it. */
export interface Run {
  readonly request: Request;
  readonly draft: LiveDraft;
  readonly notes: readonly Note[];
  /** The dice that it stopped for. Empty when it ran to the end. */
  readonly wanted: readonly DiceWanted[];
}

export function runOnce(request: Request, user: User.Implementation): Run {
  const action = actionFor(request.command.kind);
  const combat = combatFor(action.concerns(request.command));
  const draft = new LiveDraft(combat, {
    user,
    stamp: request.id,
    insisted: request.insisted,
    allowed: request.allowed ?? false,
  });
  const table = new RecordedTable(request.tape);
  try {
    action.run(draft, request.command, table);
    return { request, draft, notes: table.notes, wanted: [] };
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw error;
    return { request, draft, notes: table.notes, wanted: error.wanted };
  }
}

/** Runs a command, rolling whichever of its dice this client `mayRoll`, until it ends or needs someone else's. */
export async function runWithDice(
  request: Request,
  user: User.Implementation,
  mayRoll: (dice: DiceWanted) => boolean,
  interactive: boolean,
): Promise<Run> {
  let run = runOnce(request, user);
  for (let mine = run.wanted.filter(mayRoll); mine.length > 0; mine = run.wanted.filter(mayRoll)) {
    const tape = [...run.request.tape, ...(await throwDice(mine, interactive))];
    run = runOnce({ ...request, tape }, user);
  }
  return run;
}

/** Why the rules would turn this user's command down as things stand, if they would. */
export function objectionFor(command: FullCommand, user: User.Implementation): Objection | null {
  return objectionTo(() => runOnce({ id: "", command, tape: [], mode: "public", insisted: [] }, user));
}
