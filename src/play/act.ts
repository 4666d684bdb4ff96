import { currentRollMode, type RollMode } from "../platform/roll-mode";
import { readCommand, type Command } from "../rules/actions";
import type { DiceWanted } from "../rules/table/recorded-table";
import { Refusal, refuse, type Objection } from "../rules/table/refusal";
import { owns } from "./figures";
import { announce, mayGoAhead, type Outcome } from "./hooks";
import { sendToGm } from "./relay";
import type { Request } from "./request";
import { runWithDice } from "./run";
import { goOnWithoutGm } from "./waiting";
import { explain, notify, t, warn } from "./words";

export interface ActOptions {
  /** By default, the one picked under the chat log. */
  readonly mode?: RollMode | undefined;
}

function isMine({ by }: DiceWanted): boolean {
  return game.user.isGM || (by !== null && owns(game.user, by));
}

async function insistsOn(objection: Objection): Promise<boolean> {
  if (objection.waiver !== "anyone" && !(objection.waiver === "gm" && game.user.isGM)) return warn(objection);
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: "AFFRAY.Insist.title" },
    content: `<p>${foundry.utils.escapeHTML(explain(objection))}</p><p>${t("Insist.question")}</p>`,
  });
  return answer === true;
}

/** Dice and confirmations are gathered here, on the acting client, so that the GM's queue never waits for a person. */
async function carryThrough(draft: Request): Promise<Outcome | null> {
  let request = draft;
  for (;;) {
    try {
      ({ request } = await runWithDice(request, game.user, isMine, request.mode !== "blind"));
      const verdict = await sendToGm(request);
      const result = verdict ? verdict.objection : await goOnWithoutGm(request);
      if (result === null) return announce(request, game.user);
      if (result !== "waiting") refuse(result);
      notify("info", t("Card.waiting"));
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(await insistsOn(error.objection))) return null;
      request = { ...request, id: foundry.utils.randomID(), insisted: [...request.insisted, error.objection.say] };
    }
  }
}

/**
 * Does anything that the rules know how to do. Resolves to the outcome once it is written, or to null if it was
 * cancelled, refused (the user is told why) or left waiting for a GM.
 */
export async function act(input: Command, { mode = currentRollMode() }: ActOptions = {}): Promise<Outcome | null> {
  try {
    const proposed = readCommand(input);
    if (!mayGoAhead(proposed)) return null;
    // A listener may have changed it.
    const command = readCommand(proposed);
    return await carryThrough({ id: foundry.utils.randomID(), command, tape: [], mode, insisted: [] });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.objection);
    return null;
  }
}
