import * as v from "valibot";
import { refuse } from "../table/refusal";
import type { Action } from "./action";
import { alertSave } from "./alert-save";
import { amend } from "./amend";
import { attack, use } from "./attack";
import { abandonPursuit, breakOff, pursue, startPursuit, wrestle, wrestleOn } from "./contests";
import { rollFortune, rollScores } from "./creation";
import { declare, pickUp } from "./deeds";
import { dyingRoll, fate } from "./downed";
import { egoEvent, egoMorning, egoRoll } from "./ego";
import { face } from "./facing";
import { clearIllWill, dismiss, hire, loyalty, promote } from "./followers";
import { freeAttack, goAhead } from "./free-attacks";
import { fall, holdBreath, offerSuffocation, reachAir, suffocate } from "./hazards";
import { hex, unhex } from "./hexes";
import { levelUp } from "./level-up";
import { deathSave, harm, settle } from "./life";
import { giveUp, morale } from "./morale";
import { move } from "./movement";
import { fatigue, mana, skillCheck } from "./percentile";
import { postRules } from "./post-rules";
import { defend } from "./reactions";
import { rest } from "./rest";
import { abilityCheckAction, save } from "./rolls";
import { advance, begin, endTurn, rollInitiative, setInitiative } from "./rounds";
import { editMembers, editSide } from "./sides";
import { setSlots } from "./slots";
import { adjustSpoils, listSpoils, shareSpoils } from "./spoils";
import { addTimer, removeTimer } from "./timers";

/** Everything that a person or a macro can ask for. Each name also makes a pair of hooks. */
export const ACTIONS = {
  abandonPursuit,
  abilityCheck: abilityCheckAction,
  addTimer,
  adjustSpoils,
  advance,
  alertSave,
  amend,
  attack,
  begin,
  breakOff,
  clearIllWill,
  deathSave,
  declare,
  defend,
  dismiss,
  dyingRoll,
  editMembers,
  editSide,
  egoEvent,
  egoMorning,
  egoRoll,
  endTurn,
  face,
  fall,
  fate,
  fatigue,
  freeAttack,
  giveUp,
  goAhead,
  harm,
  hex,
  hire,
  holdBreath,
  levelUp,
  listSpoils,
  loyalty,
  mana,
  morale,
  move,
  offerSuffocation,
  pickUp,
  postRules,
  promote,
  pursue,
  reachAir,
  removeTimer,
  rest,
  rollFortune,
  rollInitiative,
  rollScores,
  save,
  setInitiative,
  setSlots,
  settle,
  shareSpoils,
  skillCheck,
  startPursuit,
  suffocate,
  unhex,
  use,
  wrestle,
  wrestleOn,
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
