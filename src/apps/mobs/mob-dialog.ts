import { countBy, sum } from "es-toolkit";
import { act } from "../../play/act";
import { rollOffTheRecord } from "../../play/dice";
import { look } from "../../play/draft";
import type { Span } from "../../play/map/measure";
import { t, warn } from "../../play/words";
import { atRandom, SPLITS } from "../../rules/mobs/split";
import { objectionTo } from "../../rules/table/refusal";
import { askBeforeRolling, modeIn } from "../dialogs/roll-form";
import { armsOf, musterOf, type Arm, type Fighter, type Muster } from "./muster";
import { allot, attacksFor, ordersIn, routineFor, type Orders } from "./orders";

function nameOf({ item: { name, system } }: Arm): string {
  return system.attacks > 1 ? t("Mob.times", { count: system.attacks, name }) : name;
}

function usualOf(fighter: Fighter): string {
  const { melee, missile } = routineFor(fighter);
  const ways = new Set([melee, missile].map((arms) => arms.map(nameOf).join(", ")).filter(Boolean));
  return [...ways].join(" / ") || t("BareHands");
}

function kindRow([id, fighters]: [string, readonly Fighter[]]): object[] {
  const arms = armsOf(...fighters);
  return fighters.slice(0, 1).map((first) => ({
    id,
    name: fighters.length > 1 ? (game.actors.get(id) ?? first.actor).prototypeToken.name : first.name,
    count: fighters.filter(({ likely }) => likely).length,
    most: fighters.length,
    usual: usualOf(first),
    arms: arms.length > 1 ? arms.map((arm) => ({ id: arm.item.id, name: t("Mob.only", { name: nameOf(arm) }) })) : [],
  }));
}

function contextOf(muster: Muster): Record<string, unknown> {
  const { kinds, foes } = muster;
  const attackers = Object.values(kinds).flat();
  const spans = (among: readonly Fighter[]): (Span | null | undefined)[] =>
    among.flatMap((one) => foes.flatMap(({ ref, likely }) => (likely ? [muster.spansFrom(one).get(ref)] : [])));
  const splits = SPLITS.filter((split) => split !== "adjacent" || spans(attackers).some(Boolean));
  return {
    kinds: Object.entries(kinds).flatMap(kindRow),
    foes: foes.map(({ ref, name, likely }) => ({ ref, name, likely })),
    splits: Object.fromEntries(splits.map((split) => [split, t(`Mob.split.${split}`)])),
    split: spans(attackers.filter(({ likely }) => likely)).some((span) => span?.inMelee) ? "adjacent" : "evenly",
  };
}

function problemWith({ split, attackers, numbers }: Orders, going: number): string | null {
  const asked = sum([...numbers.values()]);
  if (attackers.length === 0) return t("Mob.noAttackers");
  if (split === "numbers" && asked > attackers.length) return t("Mob.tooMany", { asked, count: attackers.length });
  if (attackers.every(({ reaches }) => reaches.length === 0))
    return t(`Mob.${split === "numbers" ? "noNumbers" : "noTargets"}`);
  return going === 0 ? t("Mob.noneInReach") : null;
}

/** Shows against each target how many would go for it. Typing there takes over from the chosen split. */
function preview(muster: Muster, form: HTMLFormElement, changed: HTMLElement | null): void {
  const select = form.querySelector<HTMLSelectElement>("[name=split]");
  const tally = form.querySelector("output");
  if (!select || !tally) return;
  if (changed?.dataset.on) select.value = "numbers";
  const orders = ordersIn(muster, new FormData(form));
  const allotted = allot(orders);
  const pressed = countBy([...(allotted?.values() ?? [])], ({ target }) => target);
  for (const input of form.querySelectorAll<HTMLInputElement>("[data-on]")) {
    if (orders.split !== "numbers") input.value = "";
    input.placeholder = allotted ? String(pressed[input.dataset.on ?? ""] ?? 0) : "?";
  }
  for (const tick of form.querySelectorAll<HTMLElement>("[name=foe]")) tick.hidden = orders.split === "numbers";
  const all = orders.attackers.length;
  const count = allotted?.size ?? all;
  const problem = problemWith(orders, count);
  const rest = orders.split === "numbers" ? "restHold" : "restOutOfReach";
  select.setCustomValidity(problem ?? "");
  tally.textContent = problem ?? t(`Mob.${count === all ? "allGo" : rest}`, { count, rest: all - count });
}

/** Asks who of these attack whom, and rolls it all as one action. `selected` says that each was picked by hand. */
export async function askMobAttack(
  combat: Combat.Implementation | null,
  refs: readonly string[],
  selected: boolean,
): Promise<unknown> {
  const muster = (): Muster => musterOf(look(combat), refs, selected);
  const objection = objectionTo(() => look(combat));
  if (objection) return warn(objection);
  const shown = muster();
  if (Object.keys(shown.kinds).length === 0) return warn({ say: "mob.nobodyAble" });
  if (shown.foes.length === 0) return warn({ say: "mob.noFoes" });
  const answer = await askBeforeRolling("mob", {
    title: t("Mob.title"),
    context: contextOf(shown),
    onInput: (form, changed) => preview(shown, form, changed),
  });
  if (!answer) return null;

  // Tokens may have moved or fallen while the dialog was open.
  const now = muster();
  const orders = ordersIn(now, answer);
  const allotted = allot(orders) ?? (await rollOffTheRecord((table) => atRandom(orders.attackers, table)));
  const attacks = attacksFor(now, orders, allotted);
  if (attacks.length === 0) return warn({ say: "mob.noFoes" });
  return act({ kind: "attack", attacks, mob: true }, modeIn(answer));
}
