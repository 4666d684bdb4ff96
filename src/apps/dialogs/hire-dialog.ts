import { uniqBy } from "es-toolkit";
import { lifeOf } from "../../data/statuses";
import { act } from "../../play/act";
import { targetRefs } from "../../play/declare";
import { combatFor, look } from "../../play/draft";
import { figureOf, idOf, isSeen, type Figure } from "../../play/figures";
import { crowdOf } from "../../play/followers/retinue";
import { explain, labelFor, notify, signed, t } from "../../play/words";
import { hiringModifiers, type Terms } from "../../rules/agrimoor/hiring";
import { employerOf } from "../../rules/core/service";
import { objectionTo } from "../../rules/table/refusal";
import { askBeforeRolling, modeIn } from "./roll-form";

function figuresOf(refs: readonly string[]): Figure[] {
  return uniqBy(
    refs.flatMap((ref) => figureOf(ref) ?? []),
    ({ id }) => id,
  );
}

function isForHire(figure: Figure): boolean {
  const { actor } = figure;
  const free = actor.is("npc") && !employerOf(actor.system) && crowdOf(actor).length === 0;
  return free && lifeOf(actor) !== "dead" && isSeen(figure);
}

/** The user's targets, then whoever else they can see on the map or in the directory. */
function candidatesInSight(): Figure[] {
  const tokens = game.scenes.viewed?.tokens.filter((token) => game.user.isGM || Boolean(token.object?.visible)) ?? [];
  const actors = game.actors.filter(({ visible }) => visible);
  return figuresOf([...targetRefs(), ...[...tokens, ...actors].map(({ uuid }) => uuid)]).filter(isForHire);
}

/** An actor that unlinked tokens were made from stands for any one of them. */
function candidatesIn(actor: Actor.Implementation): Figure[] {
  const crowd = crowdOf(actor).map(({ uuid }) => uuid);
  return crowd.length > 0 ? figuresOf(crowd).filter(isForHire) : figuresOf([idOf(actor)]);
}

function offerIn(answer: FormData): Terms & { who: string; candidate: string } {
  return {
    who: String(answer.get("who")),
    candidate: String(answer.get("candidate")),
    generosity: Number(answer.get("generosity")),
    reputation: Number(answer.get("reputation")),
  };
}

/** Shows what will be rolled, or why it cannot be, in which case the dialog stays open. */
function preview(form: HTMLFormElement): void {
  const offer = offerIn(new FormData(form));
  let roll = "";
  const objection = objectionTo(() => {
    const draft = look(combatFor({ creatures: [offer.who] }));
    const modifiers = hiringModifiers(draft.rules, draft.creature(offer.who), offer);
    roll = ["2d6", ...modifiers.map(({ label, value }) => `${signed(value)} ${labelFor("Modifier", label)}`)].join(" ");
  });
  const problem = objection ? explain(objection) : "";
  for (const input of form.querySelectorAll<HTMLInputElement>("input[type=number]"))
    input.setCustomValidity(input.name === (objection?.values?.term ?? "generosity") ? problem : "");
  const output = form.querySelector("output");
  output?.replaceChildren(problem || roll);
  output?.classList.toggle("problem", Boolean(problem));
}

/** Asks for the terms of an offer, and for whichever party to it is not given. */
export async function offerWork(given: {
  employer?: Actor.Implementation;
  candidate?: Actor.Implementation;
}): Promise<unknown> {
  if (given.candidate?.pack) return notify("warn", t("Followers.importFirst", { name: given.candidate.name }));
  const hirers = given.employer
    ? [given.employer]
    : game.actors.filter((one) => one.is("character") && lifeOf(one) !== "dead");
  const candidates = given.candidate ? candidatesIn(given.candidate) : candidatesInSight();
  if (hirers.length === 0) return notify("warn", t("Followers.noEmployers"));
  if (candidates.length === 0) return notify("warn", t("Followers.noCandidates"));
  const context = {
    employers: hirers.map((actor) => ({ id: idOf(actor), name: actor.name })),
    candidates: candidates.map(({ id, name }) => ({ id, name })),
  };
  const words = { title: t("Followers.hireTitle"), confirm: t("Followers.makeOffer") };
  const answer = await askBeforeRolling("hire", { ...words, context, onInput: preview });
  return answer && act({ kind: "hire", ...offerIn(answer) }, modeIn(answer));
}
