import { escape } from "es-toolkit";
import { Roll } from "../../core/dice/roll";
import { iconButton, make } from "../dom";
import { createSelect } from "../templates/inputs";
import { notifyFailure } from "../ux/notifications";
import { game, generation, getDocumentClass } from "../world";

const ROLL_MODES = {
  publicroll: "Public Roll",
  gmroll: "Private GM Roll",
  blindroll: "Blind GM Roll",
  selfroll: "Self Roll",
};
const MESSAGE_MODES = {
  public: "Public",
  gm: "Private to GMs",
  blind: "Blind to GMs",
  self: "Only to Self",
  ic: "Public, in Character",
};

const modeSetting = (): string => (generation() >= 14 ? "messageMode" : "rollMode");

function modePicker(): HTMLElement {
  const setting = modeSetting();
  const modes = generation() >= 14 ? MESSAGE_MODES : ROLL_MODES;
  const picker = createSelect(modes, { selected: game.settings.get("core", setting) }, { "aria-label": "Roll mode" });
  picker.addEventListener("change", () => {
    for (const twin of document.querySelectorAll<HTMLSelectElement>(".chat-form select")) twin.value = picker.value;
    void game.settings.set("core", setting, picker.value);
  });
  return picker;
}

async function roll(formula: string, speaker: object): Promise<void> {
  if (formula === "") throw new Error("Say what to roll, as in /roll 1d20.");
  const mode = String(game.settings.get("core", modeSetting())).replace(/roll$/, "");
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { gm: gms, blind: gms, self: [game.userId] }[mode] ?? [];
  const rolls = [await new Roll(formula).evaluate()];
  await getDocumentClass("ChatMessage").create({ speaker, rolls, whisper, blind: mode === "blind" });
}

async function say(text: string): Promise<void> {
  const ChatMessage = getDocumentClass("ChatMessage");
  const speaker = ChatMessage.getSpeaker();
  const [, command, formula = ""] = /^\/(\S+)\s*(.*)/s.exec(text) ?? [];
  if (command === undefined) await ChatMessage.create({ speaker, content: escape(text) });
  else if (command === "roll" || command === "r") await roll(formula, speaker);
  else throw new Error(`The sandbox has no /${command} command. Try /roll 1d20.`);
}

export function chatForm(): HTMLElement {
  const box = make("textarea", { rows: 2, "aria-label": "Chat message", placeholder: "Say something, or /roll 1d20" });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = box.value.trim();
    box.value = "";
    if (text === "") return;
    say(text).catch((error: unknown) => {
      box.value ||= text;
      notifyFailure(error);
    });
  });
  const clear = game.user.isGM && iconButton("fa-trash", "Clear chat log", { "data-action": "flush" });
  return make("div", { class: "chat-form" }, modePicker(), clear, box);
}
