import { act } from "../../../play/act";
import { refOf, type KnownActor } from "../../../play/figures";
import { lookAt } from "../../../play/look-at";
import { t } from "../../../play/words";
import { shieldArc } from "../../../rules/agrimoor/shield-arc";
import { COMPASS, compassPoint, SECTOR } from "../../../rules/map/bearings";
import { facingOf } from "../../../rules/map/facing";
import type { Panel } from "./panel";

/** Only someone in a fight faces any way. */
function facingIn(actor: KnownActor): object {
  const who = refOf(actor);
  const draft = lookAt(who);
  if (!draft.fight) return {};
  const facing = facingOf(draft, draft.creature(who));
  const faced = facing === null ? null : compassPoint(facing);
  return {
    facing: faced ? t("Map.facing", { point: t(`Map.compass.${faced}`) }) : t("Map.noFacing"),
    points: COMPASS.map((point, index) => ({
      point,
      degrees: index * SECTOR,
      label: t("Map.face", { point: t(`Map.compass.${point}`) }),
      faced: point === faced,
    })),
  };
}

export const shield: Panel = {
  id: "shield",
  place: "deeds",
  describe(actor, rules) {
    if (!rules.has(shieldArc.id) || !actor.system.profile?.shields.length) return null;
    const hands = { left: t("Map.hand.left"), right: t("Map.hand.right") };
    return { hands, hand: actor.system._source.shieldHand, ...facingIn(actor) };
  },
  actions: {
    face: (actor, _event, { dataset }) =>
      act({ kind: "face", turns: [{ who: refOf(actor), facing: Number(dataset.facing) }] }),
  },
};
