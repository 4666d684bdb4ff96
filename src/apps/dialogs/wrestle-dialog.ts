import { act } from "../../play/act";
import { targetRefs } from "../../play/declare";
import { combatFor } from "../../play/draft";
import { idOf, refOf, type KnownActor } from "../../play/figures";
import { t, warn } from "../../play/words";
import { ask, DIALOGS } from "./ask";
import { contestants } from "./contestants";

async function pickFoe(actor: KnownActor): Promise<string | undefined> {
  const others = contestants(combatFor({ creatures: [refOf(actor)] })).filter(({ id }) => id !== idOf(actor));
  if (others.length === 0) {
    warn({ rule: "labyrinth/wrestling", say: "wrestling.noFoe" });
    return undefined;
  }
  const answer = await ask({
    title: t("Contests.wrestleWhom"),
    confirm: t("Contests.wrestle"),
    template: `${DIALOGS}/pick-creature.hbs`,
    context: { creatures: others.map(({ id, name }) => ({ id, name })) },
  });
  return answer?.get("who")?.toString();
}

/** Against the user's one target, or else whoever they pick. */
export async function startWrestling(actor: KnownActor): Promise<void> {
  const targets = targetRefs();
  const foe = targets.length === 1 ? targets[0] : await pickFoe(actor);
  if (foe) await act({ kind: "wrestle", who: refOf(actor), foe });
}
