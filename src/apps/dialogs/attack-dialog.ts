import { attackWith, boonsOf, draftFor, isThrownAt, shotAt, targetRefs, type AttackChoices } from "../../play/declare";
import { refOf } from "../../play/figures";
import type { Span } from "../../play/map/measure";
import { detect, spanTo } from "../../play/map/survey";
import { whereaboutsOnMap } from "../../play/map/whereabouts";
import { t } from "../../play/words";
import type { BoonChoice } from "../../rules/core/situation";
import { circumstancesFor } from "../../rules/map/circumstances";
import { Switchboard } from "../map/switchboard";
import { DIALOGS } from "./ask";
import { boonIn, boonLines, drawBoon } from "./attack-boon";
import { previewOf } from "./attack-preview";
import { askBeforeRolling, bonusIn, modeIn } from "./roll-form";
import { targetChoices, targetsIn } from "./targets";

type Weapon = Item.OfType<"weapon"> | null;

function choicesIn(answer: FormData, { switches }: Switchboard): AttackChoices {
  return {
    ...modeIn(answer),
    thrown: answer.has("thrown"),
    ...boonIn(answer),
    switches,
    moved: answer.has("moved") ? Number(answer.get("moved")) : undefined,
    modifiers: bonusIn(answer),
    damageModifiers: bonusIn(answer, "damage"),
  };
}

function inWords(span: Span | null): string {
  if (!span) return t("Map.unmeasured");
  const distance = span.distance.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
  return t(span.inMelee ? "Map.inMelee" : "Map.distance", { distance, units: span.units });
}

function boonsOpenTo(actor: Actor.Implementation): readonly BoonChoice[] {
  const who = refOf(actor);
  return boonsOf(who, draftFor(who, targetRefs()));
}

async function askAboutAttack(
  actor: Actor.Implementation,
  weapon: Weapon,
  thrown: boolean,
): Promise<AttackChoices | null> {
  const who = refOf(actor);
  // Rules that do not fit together are reported by the preview.
  const rules = draftFor(who, targetRefs())?.rules;
  const lines = targetChoices(actor);
  const profile = actor.is("character", "npc") ? actor.system.profile : null;
  const board = new Switchboard(rules && profile ? circumstancesFor(rules, profile) : []);
  const draw = await foundry.applications.handlebars.getTemplate(`${DIALOGS}/attack-preview.hbs`);

  function onInput(form: HTMLFormElement, changed: HTMLElement | null): void {
    const input = changed as HTMLInputElement | null;
    drawBoon(form);
    const targets = targetsIn(new FormData(form));
    const [target = null] = targets;
    const throwing = form.querySelector<HTMLInputElement>("[name=thrown]");
    if (input?.name === "circumstance") board.set(input.value, input.checked);
    if (!input || input.name === "target") {
      // What was set by hand gives way to a fresh measurement, where there is one to be had.
      if (spanTo(who, target)) board.switches = {};
      if (throwing) throwing.checked = thrown || isThrownAt(who, weapon, target);
    }
    const shot = shotAt(who, weapon, throwing?.checked ?? false, target);
    const draft = draftFor(who, targets);
    board.draw(form, draft ? detect(draft, shot) : [], shot.missile);
    form.querySelector(".measured")?.replaceChildren(inWords(spanTo(who, target)));
    const preview = form.querySelector(".preview");
    if (!preview || !form.checkValidity()) return;
    preview.innerHTML = draw(previewOf(actor, weapon, choicesIn(new FormData(form), board)));
  }

  const answer = await askBeforeRolling("attack", {
    title: t(thrown ? "Sheet.throwItem" : "Sheet.attackWith", { name: weapon?.name ?? t("BareHands") }),
    context: {
      targets: lines,
      ...boonLines(boonsOpenTo(actor), lines),
      target: targetRefs().join(" "),
      throwable: weapon?.system.use === "thrown",
      circumstances: board.circumstances.map(({ id }) => ({ id, label: t(`Circumstance.${id}`) })),
      movement: rules?.extras.some((extra) => extra.deeds ?? extra.deedTaken) && whereaboutsOnMap(who),
    },
    onInput,
  });
  return answer && choicesIn(answer, board);
}

export async function rollAttack(
  actor: Actor.Implementation,
  weapon: Weapon,
  thrown: boolean,
  asking: boolean,
): Promise<void> {
  // A boon is chosen before the dice are rolled, and only having two targets says which without asking.
  const mustAsk = asking || (targetRefs().length !== 2 && boonsOpenTo(actor).length > 0);
  const choices = mustAsk ? await askAboutAttack(actor, weapon, thrown) : { thrown: thrown || undefined };
  if (choices) await attackWith(actor, weapon, choices);
}
