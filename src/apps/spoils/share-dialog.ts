import { act } from "../../play/act";
import { look } from "../../play/draft";
import { figureOf } from "../../play/figures";
import { objectionFor } from "../../play/run";
import { explain, t, wordsFor } from "../../play/words";
import { readCommand, type Command } from "../../rules/actions";
import { isCounted, lossSaying, RICHEST_HAUL, survivors, unshared } from "../../rules/actions/spoils";
import { hasExperience } from "../../rules/spoils/shares";
import { ask, DIALOGS } from "../dialogs/ask";

function commandFrom(form: FormData, card: string | undefined): Command<"shareSpoils"> {
  return {
    kind: "shareSpoils",
    card,
    among: form.getAll("among").map(String),
    foes: form.getAll("foes").map(Number),
    gold: Number(form.get("gold")),
    xp: Number(form.get("xp")),
  };
}

/** What the rules would refuse keeps the dialog open, so that nothing entered is lost. */
function check(form: HTMLFormElement, card: string | undefined): void {
  const objection = objectionFor(readCommand(commandFrom(new FormData(form), card)), game.user);
  form.querySelector<HTMLInputElement>("[name=gold]")?.setCustomValidity(objection ? explain(objection) : "");
}

function contextFor(card: string | undefined): Record<string, unknown> {
  const draft = look(null);
  const spoils = card === undefined ? null : unshared(draft, card);
  const company = game.actors.filter((actor) => actor.is("character", "npc")).map(({ uuid }) => uuid);
  const fought = survivors(draft, spoils?.party ?? []);
  const party = survivors(draft, [...fought.map(({ id }) => id), ...company]).map((creature) => {
    const { name = "", actor } = figureOf(creature.id) ?? {};
    return {
      value: creature.id,
      label: creature.profile.role === "character" ? name : t("Spoils.retainer", { name }),
      checked: spoils ? fought.includes(creature) : !actor?.system.resting,
    };
  });
  const experience = hasExperience(draft);
  const foes = (experience ? (spoils?.losses ?? []) : []).flatMap((loss, value) => {
    const label = t("Spoils.foe", { foe: wordsFor(lossSaying(loss)), xp: loss.xp });
    return loss.foe ? { value, label, checked: isCounted(loss) } : [];
  });
  return { party, foes, experience, most: RICHEST_HAUL };
}

/** Shares out the spoils on a card, or with no card an award that no fight earned. */
export async function askShares(card?: string): Promise<void> {
  const form = await ask({
    title: t(card === undefined ? "Spoils.award" : "Spoils.title"),
    confirm: t("Offer.spoils.share"),
    template: `${DIALOGS}/spoils.hbs`,
    partials: [`${DIALOGS}/ticks.hbs`],
    context: contextFor(card),
    onInput: (fields) => check(fields, card),
  });
  if (form) await act(commandFrom(form, card));
}
