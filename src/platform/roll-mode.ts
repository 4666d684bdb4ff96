import { isV14 } from "./generation";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** The mode picked under the chat log. v13 spells each with "roll" on the end, and v14's "ic" is public. */
export function currentRollMode(): RollMode {
  const picked: string = isV14()
    ? game.settings.get("core", "messageMode")
    : String(game.settings.get("core", "rollMode"));
  return ROLL_MODES.find((mode) => picked.startsWith(mode)) ?? "public";
}
