import { act } from "../../play/act";
import { look } from "../../play/draft";
import { DISPOSITION_SIDES } from "../../play/turn-order";
import { sideName, signed, t } from "../../play/words";
import { membersOf, sideOf } from "../../rules/fight/fight";
import { openRolls } from "../../rules/fight/initiative";
import { commonAir } from "../../rules/south-house/initiative";
import { ask } from "../dialogs/ask";
import { packName } from "./standing";

const TEMPLATES = "systems/affray/templates/tracker";

export async function editSide(combat: Combat.Stored, id: string): Promise<void> {
  const draft = look(combat);
  if (!draft.fight) return;
  const side = sideOf(draft.fight.state, id);
  const rolls = openRolls(draft, draft.fight);
  const total = rolls?.find(({ group }) => group === id)?.total;
  const { initiative, surprise } = draft.rules;
  const ordinary = initiative.individual
    ? membersOf(draft.fight, id).filter((one) => initiative.groupOf(one) === id)
    : [];
  const air = ordinary.length > 0 && { usual: signed(commonAir(draft.rules, ordinary)) };
  const answer = await ask({
    title: t("Tracker.editSide", { name: sideName(id, side.name) }),
    confirm: t("Tracker.save"),
    template: `${TEMPLATES}/edit-side.hbs`,
    context: {
      side,
      usualName: sideName(id),
      total,
      air,
      rolling: rolls !== null && !initiative.individual,
      surprising: !combat.started && surprise.asks.includes("dice"),
    },
  });
  if (!answer) return;
  const surpriseModifier = Number(answer.get("surpriseModifier") ?? side.surpriseModifier);
  const common = air ? { air: answer.get("air") ? Number(answer.get("air")) : null } : {};
  const name = String(answer.get("name"));
  await act({ kind: "editSide", combat: combat.id, side: id, name, surpriseModifier, ...common });
  const entered = answer.get("total");
  if (entered && Number(entered) !== total) {
    await act({ kind: "setInitiative", combat: combat.id, group: id, total: Number(entered) });
  }
}

/** Enters the initiative of one creature, or of a side's rank and file, or rolls it again. */
export async function editPlace(combat: Combat.Stored, group: string): Promise<void> {
  const draft = look(combat);
  if (!draft.fight) return;
  const total = openRolls(draft, draft.fight)?.find((roll) => roll.group === group)?.total;
  const name = combat.combatants.get(group)?.name ?? packName(draft.fight, group);
  const answer = await ask({
    title: t("Order.editPlace", { name }),
    confirm: t("Tracker.save"),
    template: `${TEMPLATES}/edit-place.hbs`,
    context: { total },
  });
  const entered = answer?.get("total");
  if (answer?.has("again")) await act({ kind: "rollInitiative", combat: combat.id, group, again: true });
  else if (entered) await act({ kind: "setInitiative", combat: combat.id, group, total: Number(entered) });
}

export async function moveToSide(combat: Combat.Stored, id: string): Promise<void> {
  const { fight } = look(combat);
  const member = fight?.members.find((one) => one.id === id);
  if (!fight || !member) return;
  const ids = new Set([...Object.values(DISPOSITION_SIDES), ...fight.state.sides.map((side) => side.id)]);
  const sides = Object.fromEntries([...ids].map((side) => [side, sideName(side, sideOf(fight.state, side).name)]));
  const kin = fight.members.filter(
    ({ creature, state }) => creature.profile.kind === member.creature.profile.kind && state.side === member.state.side,
  );
  const answer = await ask({
    title: t("Tracker.move", { name: combat.combatants.get(id)?.name ?? "" }),
    confirm: t("Tracker.save"),
    template: `${TEMPLATES}/move-to-side.hbs`,
    context: { sides, side: member.state.side, hasKin: kin.length > 1 },
  });
  if (!answer) return;
  const name = String(answer.get("name")).trim();
  const side = name ? { side: foundry.utils.randomID(), name } : { side: String(answer.get("side")) };
  const members = answer.has("kin") ? kin.map((one) => one.id) : [id];
  await act({ kind: "editMembers", combat: combat.id, members, ...side });
}
