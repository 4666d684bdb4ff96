import { currentRollMode, type RollMode } from "../platform/roll-mode";
import { readCommand, type Command } from "../rules/actions";
import type { DiceWanted } from "../rules/table/recorded-table";
import { Refusal, refuse, type Objection } from "../rules/table/refusal";
import { isWaived } from "../rules/world";
import { owns } from "./figures";
import { announce, mayGoAhead, type Outcome } from "./hooks";
import { sendToGm } from "./relay";
import type { Request } from "./request";
import { runWithDice } from "./run";
import { askLeave, goOnWithoutGm } from "./waiting";
import { explain, notify, t, warn } from "./words";

export interface ActOptions {
  /** By default, the one picked under the chat log. */
  readonly mode?: RollMode | undefined;
}

function isMine({ by }: DiceWanted): boolean {
  return game.user.isGM || (by !== null && owns(game.user, by));
}

async function confirmed(objection: Objection, question: "question" | "ask"): Promise<boolean> {
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: "AFFRAY.Insist.title" },
    content: `<p>${foundry.utils.escapeHTML(explain(objection))}</p><p>${t(`Insist.${question}`)}</p>`,
  });
  return answer === true;
}

/** Dice and confirmations are gathered here, on the acting client, so that the GM's queue never waits for a person. */
async function carryThrough(draft: Request): Promise<Outcome | null> {
  let request = draft;
  let asking: Objection | null = null;
  for (;;) {
    try {
      ({ request } = await runWithDice(request, game.user, isMine, request.mode !== "blind"));
      if (asking) return await askLeave(request, asking).then(() => null);
      const verdict = await sendToGm(request);
      const result = verdict ? verdict.objection : await goOnWithoutGm(request);
      if (result === null) return announce(request, game.user);
      if (result !== "waiting") refuse(result);
      notify("info", t("Card.waiting"));
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { objection } = error;
      const insisting = { ...request, id: foundry.utils.randomID(), insisted: [...request.insisted, objection.say] };
      const mayInsist = isWaived(objection, { ...insisting, byGm: game.user.isGM, allowed: false });
      if (!mayInsist && objection.waiver !== "ask") throw error;
      if (!(await confirmed(objection, mayInsist ? "question" : "ask"))) return null;
      if (!mayInsist) asking = objection;
      request = { ...insisting, allowed: asking !== null };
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
