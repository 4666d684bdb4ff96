import { inChair } from "../../play/chair";
import { inTurn } from "../../play/referee";
import { emit } from "../../play/socket";
import { t, warn } from "../../play/words";
import { PRESETS } from "../../rules/ruleset/presets";
import { whileBusy } from "../busy";
import { RulesetBuilder } from "../settings/builder";
import { loadStarterFight } from "./starter-fight";

export const STARTER_TOPIC = "starterFight";

/** Only the chair builds it, one request at a time, so any number of presses in any tabs make one fight. */
export function stageStarterFight(): Promise<void> {
  return inChair(async () => {
    const objection = await inTurn(loadStarterFight);
    if (objection) warn(objection);
  });
}

export function showChosenPreset(within: ParentNode): void {
  const preset = game.settings.get("affray", "preset");
  for (const radio of within.querySelectorAll<HTMLInputElement>(".affray-welcome input")) {
    radio.checked = radio.value === preset;
  }
}

function bind(form: HTMLFormElement): void {
  // A press may come before the choice of rule set has been stored.
  let choosing: Promise<unknown> = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    choosing = game.settings.set("affray", "preset", (target as HTMLInputElement).value);
  });
  form.querySelector("[name=builder]")?.addEventListener("click", () => {
    void (foundry.applications.instances.get("affray-builder") ?? new RulesetBuilder()).render({ force: true });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void whileBusy(form, async () => {
      await choosing;
      emit(STARTER_TOPIC, game.users.activeGM ?? game.user);
      await stageStarterFight();
    });
  });
}

/** Drawn for the viewer, so that it shows the rule set in force, in their language. */
export async function drawWelcome(frame: HTMLElement): Promise<void> {
  const content = frame.querySelector(".message-content");
  if (!content) return;
  const presets = Object.keys(PRESETS).map((id) => ({ id, name: t(`Preset.${id}`), hint: t(`Welcome.preset.${id}`) }));
  const { renderTemplate } = foundry.applications.handlebars;
  content.innerHTML = await renderTemplate("systems/affray/templates/content/welcome.hbs", { presets });
  showChosenPreset(content);
  content.querySelectorAll("form").forEach(bind);
}
