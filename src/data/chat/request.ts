import type { Objection } from "../../rules/table/refusal";
import { flag, json, jsonOrBlank } from "../fields";
import { toldFields } from "./card";

function requestFields() {
  return {
    /** Written by a player, so it is checked like any message from the network. */
    request: json<Record<string, unknown>>(),
    ...toldFields(),
    /** The objection that the player asks the GM to waive, and whether the GM has. */
    asking: jsonOrBlank<Objection>(),
    allowed: flag(),
    /** Why the GM's client would not carry it out. */
    refusal: jsonOrBlank<Objection>(),
  };
}

/** An action that waits in the chat log for a GM. */
export class RequestModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestFields>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof requestFields> {
    return requestFields();
  }
}
