import { act } from "../../play/act";
import { look } from "../../play/draft";
import { DISPOSITION_SIDES } from "../../play/turn-order";
import { sideName, t } from "../../play/words";
import { sideOf } from "../../rules/fight/fight";
import { openRolls } from "../../rules/fight/initiative";
import { ask } from "../dialogs/ask";

const TEMPLATES = "systems/affray/templates/tracker";

export async function editSide(combat: Combat.Stored, id: string): Promise<void> {
  const draft = look(combat);
  if (!draft.fight) return;
  const side = sideOf(draft.fight.state, id);
  const rolls = openRolls(draft, draft.fight);
  const total = rolls?.find(({ group }) => group === id)?.total;
  const answer = await ask({
    title: t("Tracker.editSide", { name: sideName(id, side.name) }),
    confirm: t("Tracker.save"),
    template: `${TEMPLATES}/edit-side.hbs`,
    context: { side, usualName: sideName(id), total, rolling: rolls !== null, begun: combat.started },
  });
  if (!answer) return;
  const surpriseModifier = Number(answer.get("surpriseModifier") ?? side.surpriseModifier);
  await act({ kind: "editSide", combat: combat.id, side: id, name: String(answer.get("name")), surpriseModifier });
  const entered = answer.get("total");
  if (entered && Number(entered) !== total) {
    await act({ kind: "setInitiative", combat: combat.id, group: id, total: Number(entered) });
  }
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
