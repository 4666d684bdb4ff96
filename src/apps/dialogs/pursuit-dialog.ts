import { rulesFor } from "../../data/settings";
import { act } from "../../play/act";
import { look } from "../../play/draft";
import { idOf, type KnownActor } from "../../play/figures";
import { t } from "../../play/words";
import { canAct } from "../../rules/core/condition";
import { escapeAt, PARTIES, type Party } from "../../rules/labyrinth/pursuit";
import { ask, DIALOGS } from "./ask";
import { contestants } from "./contestants";

const USUAL_GAP = 30;

/** Those already in flight run from the other sides. If nobody is, the starter's side runs, or else the party. */
function likelyParties(combat: Combat.Implementation | null, starter: string | undefined): Map<string, Party> {
  const draft = look(combat);
  if (!draft.fight) return new Map(starter ? [[starter, "quarry"]] : []);
  const able = draft.fight.members.filter(({ creature }) => canAct(draft, creature));
  const inFlight = able.filter(({ creature, state }) => creature.statuses.fleeing || state.deeds.includes("flee"));
  const side = able.find(({ creature }) => creature.id === starter)?.state.side ?? "friendly";
  const quarry = inFlight.length > 0 ? inFlight : able.filter(({ state }) => state.side === side);
  const pursuers = able.filter(({ state }) => !quarry.some((one) => one.state.side === state.side));
  const runners = { quarry, pursuers };
  return new Map(PARTIES.flatMap((party) => runners[party].map(({ creature }) => [creature.id, party] as const)));
}

function picked(answer: FormData, party: Party): string[] {
  return [...answer].flatMap(([id, value]) => (value === party ? id : []));
}

/** Keeps the dialog open until both parties have someone in them. */
function demandBothParties(form: HTMLFormElement): void {
  const empty = PARTIES.find((party) => picked(new FormData(form), party).length === 0);
  form
    .querySelector<HTMLInputElement>("[type=radio]")
    ?.setCustomValidity(empty ? t(`Say.pursuit.nobody.${empty}`) : "");
}

export async function startPursuit(combat: Combat.Implementation | null, starter?: KnownActor): Promise<void> {
  const likely = likelyParties(combat, starter && idOf(starter));
  const limit = rulesFor(combat).option(escapeAt);
  const headings = [...PARTIES, "neither"].map((value) => ({ value, label: t(`Contests.${value}`) }));
  const rows = contestants(combat).map(({ id, name, hidden }) => ({
    name,
    hidden,
    choices: headings.map(({ value, label }) => ({
      id,
      value,
      label: t("Contests.choice", { name, label }),
      chosen: value === (likely.get(id) ?? "neither"),
    })),
  }));
  const answer = await ask({
    title: t("Contests.pursuit"),
    confirm: t("Contests.run"),
    template: `${DIALOGS}/pursuit.hbs`,
    context: { headings, rows, gap: USUAL_GAP, limit, widest: limit - 1 },
    onInput: demandBothParties,
  });
  if (!answer) return;
  const gap = Number(answer.get("gap"));
  await act({ kind: "startPursuit", quarry: picked(answer, "quarry"), pursuers: picked(answer, "pursuers"), gap });
}
