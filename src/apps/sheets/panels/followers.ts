import { classTableOf } from "../../../data/chassis/d20";
import { lifeOf } from "../../../data/statuses";
import { act } from "../../../play/act";
import { refOf, type KnownActor } from "../../../play/figures";
import { retainersOf, type Npc } from "../../../play/followers/retinue";
import { signed, t } from "../../../play/words";
import { hiring, mostRetainers } from "../../../rules/agrimoor/hiring";
import { retainerLoyalty } from "../../../rules/agrimoor/retainer-loyalty";
import { levelBands, renownAt } from "../../../rules/labyrinth/level-bands";
import { levelCaps } from "../../../rules/labyrinth/level-caps";
import { stable } from "../../../rules/labyrinth/stable";
import type { Rules } from "../../../rules/ruleset/parts";
import { offerWork } from "../../dialogs/hire-dialog";
import { askLoyaltyAdjustment } from "../../dialogs/loyalty-dialog";
import { callingOf, nearnessToCap } from "../../stable/levels";
import { actorAt, openSheetAt, openStable } from "../../stable/stable";
import { entry } from "../entries";
import type { Panel } from "./panel";

/** A button is in a retainer's row on the employer's sheet, or on the retainer's own. */
function retainerAt(actor: KnownActor, target: HTMLElement): KnownActor {
  return (actor.is("character") && actorAt(target)) || actor;
}

function rowOf(retainer: Npc, rules: Rules): object {
  const { uuid, name, img, system, isOwner } = retainer;
  const life = lifeOf(retainer);
  const alive = life !== "dead";
  const particulars = [
    callingOf(retainer),
    life === "up" ? t("Followers.hp", system.hp) : t(`Status.${life}`),
    ...(system.loyalty === null ? [] : [t("Followers.loyalty", { loyalty: system.loyalty })]),
  ];
  return {
    uuid,
    name,
    img,
    isOwner,
    particulars: isOwner ? particulars.join(" · ") : "",
    mayCheck: alive && game.user.isGM && rules.has(retainerLoyalty.id),
    mayPromote: alive && isOwner,
  };
}

export const retainers: Panel = {
  id: "retainers",
  place: "followers",
  describe(actor, rules) {
    const { profile, illWill } = actor.system;
    if (!actor.is("character") || !profile) return null;
    const serving = retainersOf(actor);
    const count = serving.filter((one) => lifeOf(one) !== "dead").length;
    const hires = rules.has(hiring.id);
    return {
      rows: serving.map((one) => rowOf(one, rules)),
      hires,
      places: hires && t("Followers.places", { count, most: mostRetainers({ id: actor.uuid, profile }) }),
      illWill: hires && illWill > 0 && signed(-illWill),
      byGm: game.user.isGM,
      keepsStable: rules.has(stable.id),
    };
  },
  actions: {
    hire: (actor) => offerWork(actor.is("npc") ? { candidate: actor } : { employer: actor }),
    clearIllWill: (actor) => act({ kind: "clearIllWill", who: refOf(actor) }),
    dismiss: (actor, _event, target) => act({ kind: "dismiss", who: refOf(retainerAt(actor, target)) }),
    promote: (actor, _event, target) => act({ kind: "promote", who: refOf(retainerAt(actor, target)) }),
    async checkLoyalty(actor, _event, target) {
      const retainer = retainerAt(actor, target);
      const adjustment = await askLoyaltyAdjustment(retainer.name);
      return adjustment !== null && act({ kind: "loyalty", who: refOf(retainer), adjustment });
    },
    openRetainer: (_actor, _event, target) => openSheetAt(target),
    openStable,
  },
};

export const level: Panel = {
  id: "level",
  place: "banner",
  describe(actor, rules) {
    if (actor.is("npc") && !classTableOf(actor)) return null;
    const cap = nearnessToCap(actor);
    const { band, milestone, dominion } = renownAt(cap.level);
    const renown = {
      band: t(`Levels.band.${band}`),
      milestone: milestone && t(`Levels.milestone.${milestone}`),
      dominion,
    };
    const banded = rules.has(levelBands.id);
    const capped = rules.has(levelCaps.id);
    return banded || capped ? { renown: banded ? renown : null, cap: capped ? cap : null } : null;
  },
};

export const formerly: Panel = {
  id: "formerly",
  place: "figures",
  describe(actor) {
    if (!actor.is("character") || !actor.system.formerly) return null;
    return { entries: ["hitDice", "saveAs", "alwaysHit"].map((figure) => entry(actor, `formerly.${figure}`)) };
  },
};
