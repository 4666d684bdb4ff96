import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { wordsFor } from "../../../play/words";
import { hexesOn, hitDiceSaying, LOWERED_HIT_DICE, timeLeft } from "../../../rules/asu/lowered-hit-dice";
import { askHex } from "../../dialogs/hex-dialog";
import { lookAtOwn } from "../look-at-own";
import type { Panel } from "./panel";

export const hexed: Panel = {
  id: "hexed",
  place: "banner",
  describe(actor) {
    if (actor.system.hexes.length === 0) return null;
    const { world, creature } = lookAtOwn(actor);
    const hexes = hexesOn(world, creature).map((hex) => ({
      id: hex.id,
      text: wordsFor({ say: "hex.left", values: { amount: hex.amount, ...timeLeft(world, hex) } }),
    }));
    return hexes.length > 0 ? { hexes, hitDice: wordsFor(hitDiceSaying(world, creature)), owned: actor.isOwner } : null;
  },
  actions: { unhex: (actor, _event, { dataset }) => act({ kind: "unhex", who: refOf(actor), hex: dataset.hex ?? "" }) },
};

export const hexing: Panel = {
  id: "hex",
  place: "deeds",
  describe: (actor, rules) => (rules.has(LOWERED_HIT_DICE) && actor.isOwner ? {} : null),
  actions: { hex: (actor) => askHex(actor) },
};
