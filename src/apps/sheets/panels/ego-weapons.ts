import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { t, wordsFor } from "../../../play/words";
import { EGO_EVENTS, eventsOpenTo } from "../../../rules/actions/ego";
import { egoPoints } from "../../../rules/asu/ego-points";
import { EGO_WEAPON, egoWeaponsOf, servesAnother, standingOf, type Wielded } from "../../../rules/asu/ego-weapon";
import { lookAtOwn } from "../look-at-own";
import type { Panel } from "./panel";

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

export const egoWeapons: Panel = {
  id: "ego",
  place: "deeds",
  describe(actor, rules) {
    if (!rules.has(EGO_WEAPON) || !actor.system.profile?.weapons.some(({ ego }) => ego)) return null;
    const wielder = lookAtOwn(actor).creature;
    return { points: egoPoints(wielder), weapons: egoWeaponsOf(wielder).map(egoRow) };
  },
  actions: {
    async egoEvent(actor, _event, { dataset }) {
      const event = EGO_EVENTS.find((one) => one === dataset.event);
      if (event) await act({ kind: "egoEvent", who: refOf(actor), item: dataset.item ?? "", event });
    },
  },
};
