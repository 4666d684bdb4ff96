import { zipObject } from "es-toolkit";
import { parseHitDice } from "../src/rules/d20/hit-dice";
import { ATTRIBUTES } from "../src/rules/warbands/stats";
import type { ActorPlan, Fields, ItemPlan, Tone } from "./plan";
import { icon } from "./plan";

/** Foundry's TOKEN_DISPLAY_MODES and TOKEN_DISPOSITIONS. */
const SHOWN = { toOwner: 40, onHover: 30 };
const DISPOSITION = { hostile: -1, friendly: 1 };

export function actor(
  tone: Extract<Tone, "hero" | "foe" | "ally">,
  name: string,
  art: string,
  words: string,
  system: Fields,
  items: readonly ItemPlan[],
): ActorPlan {
  const img = icon(tone, art);
  const hero = tone === "hero";
  const prototypeToken = {
    name,
    texture: { src: img },
    actorLink: hero,
    appendNumber: !hero,
    lockRotation: true,
    disposition: tone === "foe" ? DISPOSITION.hostile : DISPOSITION.friendly,
    displayName: SHOWN.onHover,
    displayBars: SHOWN.toOwner,
    bar1: { attribute: "hp" },
    sight: { enabled: hero },
  };
  const type = hero ? "character" : "npc";
  return { type, name, img, system: { ...system, notes: `<p>${words}</p>` }, items, prototypeToken };
}

/** Armour class ascends, and speed is in feet a round. */
export type StatLine = readonly [hitDice: string, ac: number, speed: number, saveAs: string, morale: number];

/** The blocks of the two chassis that have hit dice. The class-die chassis counts whole dice only. */
export function byHitDice([hitDice, ac, speed, saveAs, morale]: StatLine, pace = "usual"): Fields {
  const [dice] = parseHitDice(hitDice).hp.dice;
  const printed = { ac, speed };
  return {
    d20: { hitDice, saveAs, printed },
    classDie: { hitDice: dice?.sides === 8 ? dice.count : 0, pace, printed },
    morale,
  };
}

/** STR, DEX, CON, INT, WIS and CHA, in that order. */
export type Six = readonly [number, number, number, number, number, number];

export function scoresOf(six: Six): Fields {
  return zipObject([...ATTRIBUTES], [...six]);
}

export function byAttributes(six: Six, training: Fields, more: Fields = {}): Fields {
  return { percentile: { attributes: scoresOf(six), training, ...more } };
}
