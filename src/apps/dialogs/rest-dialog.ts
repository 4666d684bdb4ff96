import { uniqBy } from "es-toolkit";
import { rulesFor } from "../../data/settings";
import { act } from "../../play/act";
import { combatFor, look } from "../../play/draft";
import { figureOf, idOf, type KnownActor } from "../../play/figures";
import { t, warn, wordsFor } from "../../play/words";
import type { Command } from "../../rules/actions";
import { HIGHEST_PRICE, isOfParty } from "../../rules/actions/rest";
import { BATHHOUSE } from "../../rules/agrimoor/bathhouse";
import { barToRest } from "../../rules/core/party-rest";
import { readList } from "../../rules/table/number-list";
import { objectionTo, refuse, within } from "../../rules/table/refusal";
import { explainOn } from "./explain-on";
import { askBeforeRolling, modeIn } from "./roll-form";

function inParty(actor: Actor.Implementation | null): actor is KnownActor {
  if (!actor?.is("character", "npc") || !actor.system.profile) return false;
  return actor.visible && isOfParty(actor.system.profile.role);
}

/** Whoever's sheet it was opened from comes first. A retainer may be only a token on the scene in view. */
function partyWith(opener: KnownActor | null): KnownActor[] {
  const tokens = canvas.scene?.tokens.contents.filter(({ actorLink }) => !actorLink) ?? [];
  const others = [...game.actors.contents, ...tokens.map(({ actor }) => actor)].filter(inParty);
  const seen = others.filter((actor) => actor.isOwner || !figureOf(idOf(actor))?.hidden);
  return uniqBy([...(opener ? [opener] : []), ...seen], idOf);
}

function rowOf(actor: KnownActor): object {
  const id = idOf(actor);
  const bar = objectionTo(() => {
    const draft = look(combatFor({ creatures: [id] }));
    const found = barToRest(draft, draft.creature(id));
    if (found) refuse(found);
  });
  const { hp, gold } = actor.system;
  return { id, name: figureOf(id)?.name, reason: bar && wordsFor(bar), owned: actor.isOwner && { hp, gold } };
}

function commandIn(answer: FormData, most: number): Command<"rest"> {
  const length = within("restLength", Number(answer.get("periods")), 1, most);
  const typed = answer.get("interrupted");
  return {
    kind: "rest",
    party: answer
      .getAll("who")
      .map(String)
      .map((who) => ({ who, baths: Number(answer.get(`baths ${who}`)) })),
    length,
    interrupted: readList("interruption", typeof typed === "string" ? typed : "", length),
    price: Number(answer.get("price")),
  };
}

export async function askRest(opener: KnownActor | null): Promise<unknown> {
  const broken = objectionTo(rulesFor);
  if (broken) return warn(broken);
  const rules = rulesFor();
  const { unit, most } = rules.healing.period;
  const answer = await askBeforeRolling("rest", {
    title: t("Downtime.Rest.title"),
    confirm: t("Downtime.Rest.confirm"),
    context: {
      lengthLabel: t(`Downtime.Rest.${unit}.length`),
      interruptedLabel: t(`Downtime.Rest.${unit}.interrupted`),
      most,
      bathhouse: rules.has(BATHHOUSE),
      highestPrice: HIGHEST_PRICE,
      party: partyWith(opener).map(rowOf),
    },
    onInput(form) {
      explainOn(form, () => ({
        command: commandIn(new FormData(form), most),
        summary: t(`Downtime.Rest.${unit}.limit`, { most }),
      }));
    },
  });
  return answer && act(commandIn(answer, most), modeIn(answer));
}
