import * as v from "valibot";
import { refuse } from "../table/refusal";
import type { Action } from "./action";
import { amend } from "./amend";
import { attack, use } from "./attack";
import { MAP_ACTIONS } from "./map";
import { TURNS_ACTIONS } from "./turns";
import { DOWNTIME_ACTIONS } from "./downtime";
import { FOLLOWERS_ACTIONS } from "./followers";
import { CONTESTS_ACTIONS } from "./contests";
import { ORDER_ACTIONS } from "./order";
import { WARBANDS_ACTIONS } from "./warbands";
import { DEFENCE_ACTIONS } from "./defence";
import { ASU_ACTIONS } from "./asu";
import { LORE_ACTIONS } from "./lore";
import { SWITCHING_ACTIONS } from "./switching";
import { CREATION_ACTIONS } from "./creation";
import { SPOILS_ACTIONS } from "./spoils";
import { deathSave, harm, settle } from "./life";
import { giveUp, morale } from "./morale";
import { postRules } from "./post-rules";
import { abilityCheckAction, save } from "./rolls";
import { advance, begin, endTurn, rollInitiative, setInitiative } from "./rounds";
import { editMembers, editSide } from "./sides";

/** Everything that a person or a macro can ask for. Each name also makes a pair of hooks. */
export const ACTIONS = {
  attack,
  use,
  save,
  abilityCheck: abilityCheckAction,
  deathSave,
  harm,
  settle,
  morale,
  giveUp,
  begin,
  advance,
  endTurn,
  rollInitiative,
  setInitiative,
  editSide,
  editMembers,
  amend,
  ...SPOILS_ACTIONS,
  ...CREATION_ACTIONS,
  ...SWITCHING_ACTIONS,
  ...LORE_ACTIONS,
  ...ASU_ACTIONS,
  ...DEFENCE_ACTIONS,
  ...WARBANDS_ACTIONS,
  ...ORDER_ACTIONS,
  postRules,
  ...CONTESTS_ACTIONS,
  ...FOLLOWERS_ACTIONS,
  ...DOWNTIME_ACTIONS,
  ...TURNS_ACTIONS,
  ...MAP_ACTIONS,
};

export type Kind = keyof typeof ACTIONS;

/** A command as it is written, with its optional fields left out. */
export type Command<K extends Kind = Kind> = {
  [Each in K]: { kind: Each } & v.InferInput<(typeof ACTIONS)[Each]["schema"]>;
}[K];

/** A command that has been checked, with every default filled in. */
export type FullCommand<K extends Kind = Kind> = {
  [Each in K]: { kind: Each } & v.InferOutput<(typeof ACTIONS)[Each]["schema"]>;
}[K];

const envelope = v.object({ kind: v.picklist(Object.keys(ACTIONS) as Kind[]) });

function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse({
    say: "badCommand",
    values: { field: v.getDotPath(issue) ?? "kind", value: issue.received.slice(0, 80) },
  });
}

export function actionFor(kind: Kind): Action<unknown> {
  return ACTIONS[kind];
}

/** Commands come from macros and from the network, so nothing about them is taken on trust. */
export function readCommand(input: unknown): FullCommand {
  const { kind } = parse(envelope, input);
  return { ...(parse(actionFor(kind).schema, input) as object), kind } as FullCommand;
}
