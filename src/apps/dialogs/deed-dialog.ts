import { act } from "../../play/act";
import type { LiveDraft } from "../../play/draft";
import { lookOrWarn } from "../../play/look-at";
import { t } from "../../play/words";
import { deedsOpenTo, feetFor } from "../../rules/fight/deeds";
import { provokingRule } from "../../rules/fight/free-attacks";
import { ask, DIALOGS } from "./ask";
import { meleeTicks, mustAskWhoIsNear, TICKS, whereaboutsFor } from "./in-melee";

interface DeedView {
  readonly id: string;
  readonly name: string;
  readonly hint: string;
  readonly distance: string;
}

export function deedViews(draft: LiveDraft, ref: string): DeedView[] {
  const creature = draft.creature(ref);
  return deedsOpenTo(draft.rules, creature).map((deed) => {
    const { id } = deed;
    const feet = feetFor(deed, creature);
    const distance = feet > 0 ? t("Turn.upTo", { feet }) : t("Turn.noMove");
    return { id, name: t(`Turn.name.${id}`), hint: t(`Turn.hint.${id}`), distance };
  });
}

/** Asks what a creature does with its turn. Who is in melee is asked only for a deed that gives free attacks. */
export async function askDeed(who: string, chosen?: string): Promise<unknown> {
  const draft = lookOrWarn(who);
  if (!draft) return null;
  const deeds = deedViews(draft, who);
  const answer = await ask({
    title: t("Turn.declareFor", { name: draft.figures.get(draft.creature(who).id)?.name ?? "" }),
    confirm: t("Turn.declare"),
    template: `${DIALOGS}/deed.hbs`,
    partials: [TICKS],
    context: { deeds, chosen: chosen ?? deeds[0]?.id, foes: meleeTicks(draft, who) },
    onInput(form) {
      const provokes = provokingRule(draft.rules, String(new FormData(form).get("deed")));
      form.querySelector("fieldset.switches")?.toggleAttribute("hidden", !provokes);
    },
  });
  if (!answer) return null;
  return act({
    kind: "declare",
    who,
    deed: String(answer.get("deed")),
    whereabouts: whereaboutsFor(draft, who, answer),
  });
}

export async function declareDeed(who: string, deed: string, asking: boolean): Promise<unknown> {
  const draft = lookOrWarn(who);
  if (!draft) return null;
  if (asking || mustAskWhoIsNear(draft, who, deed)) return askDeed(who, deed);
  return act({ kind: "declare", who, deed, whereabouts: whereaboutsFor(draft, who) });
}
