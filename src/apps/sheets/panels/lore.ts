import { fightWith } from "../../../data/actor/in-force";
import { act } from "../../../play/act";
import { look } from "../../../play/draft";
import { idOf, refOf, type KnownActor } from "../../../play/figures";
import { t, wordsFor } from "../../../play/words";
import { EGO_EVENTS, eventsOpenTo } from "../../../rules/actions/ego";
import { egoPoints } from "../../../rules/asu/ego-points";
import { EGO_WEAPON, egoWeaponsOf, servesAnother, standingOf, type Wielded } from "../../../rules/asu/ego-weapon";
import { immunity } from "../../../rules/asu/immunity";
import { hexesOn, hitDiceSaying, LOWERED_HIT_DICE, timeLeft } from "../../../rules/asu/lowered-hit-dice";
import type { Creature } from "../../../rules/creature";
import { TURN_TIMERS } from "../../../rules/south-house/turn-timers";
import type { World } from "../../../rules/world";
import { askHex } from "../../dialogs/hex-dialog";
import { askTimer } from "../../dialogs/timer-dialog";
import { tagsEntry } from "../entries";
import type { Panel } from "./panel";

function inPlay(actor: KnownActor): [World, Creature] {
  const draft = look(fightWith(actor) ?? null);
  return [draft, draft.creature(idOf(actor))];
}

const timers: Panel = {
  id: "timers",
  place: "deeds",
  describe: (actor, rules) => (rules.has(TURN_TIMERS) && actor.isOwner ? { timers: actor.system.timers } : null),
  actions: {
    addTimer: (actor) => askTimer(actor),
    removeTimer: (actor, _event, { dataset }) =>
      act({ kind: "removeTimer", who: refOf(actor), timer: dataset.timer ?? "" }),
  },
};

const hexed: Panel = {
  id: "hexed",
  place: "banner",
  describe(actor) {
    if (actor.system.hexes.length === 0) return null;
    const [world, creature] = inPlay(actor);
    const hexes = hexesOn(world, creature).map((hex) => ({
      id: hex.id,
      text: wordsFor({ say: "hex.left", values: { amount: hex.amount, ...timeLeft(world, hex) } }),
    }));
    return hexes.length > 0 ? { hexes, hitDice: wordsFor(hitDiceSaying(world, creature)), owned: actor.isOwner } : null;
  },
  actions: { unhex: (actor, _event, { dataset }) => act({ kind: "unhex", who: refOf(actor), hex: dataset.hex ?? "" }) },
};

const hexing: Panel = {
  id: "hex",
  place: "deeds",
  describe: (actor, rules) => (rules.has(LOWERED_HIT_DICE) && actor.isOwner ? {} : null),
  actions: { hex: (actor) => askHex(actor) },
};

const immunities: Panel = {
  id: "immunities",
  place: "figures",
  describe: (actor, rules) => (rules.has(immunity.id) ? { entry: tagsEntry(actor, "immunities") } : null),
};

function egoRow(held: Wielded): object {
  const { weapon, ego, kit } = held;
  const standing = kit.bond.departed ? "departed" : standingOf(held);
  const details = [
    t("Lore.Ego.score", { points: egoPoints(held.wielder), score: ego.score, double: 2 * ego.score }),
    ego.drawback && t("Lore.Ego.drawback", { drawback: ego.drawback }),
    ego.penalty > 0 && t("Lore.Ego.penalty", { penalty: ego.penalty }),
    game.user.isGM && servesAnother(held) && wordsFor({ say: "ego.servesAnother", whom: kit.bond.master }),
  ];
  const events = game.user.isGM ? eventsOpenTo(held) : [];
  return {
    id: weapon.id,
    name: weapon.name,
    standing,
    verdict: t(`Lore.Ego.standing.${standing}`),
    detail: details.filter(Boolean).join(" "),
    events: events.map((event) => ({ event, label: t(`Lore.Ego.event.${event}`) })),
  };
}

const egoWeapons: Panel = {
  id: "ego",
  place: "deeds",
  describe(actor, rules) {
    if (!rules.has(EGO_WEAPON) || !actor.system.profile?.weapons.some(({ ego }) => ego)) return null;
    const [, wielder] = inPlay(actor);
    return { points: egoPoints(wielder), weapons: egoWeaponsOf(wielder).map(egoRow) };
  },
  actions: {
    async egoEvent(actor, _event, { dataset }) {
      const event = EGO_EVENTS.find((one) => one === dataset.event);
      if (event) await act({ kind: "egoEvent", who: refOf(actor), item: dataset.item ?? "", event });
    },
  },
};

export const LORE_PANELS: readonly Panel[] = [hexed, egoWeapons, timers, hexing, immunities];
