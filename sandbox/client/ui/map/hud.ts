import { capitalize, clamp, invert, mapValues } from "es-toolkit";
import { askFor } from "../api/ask";
import { iconButton, make, pixels, required } from "../dom";
import { createNumberInput, createSelect, labelled } from "../templates/inputs";
import { notifications } from "../ux/notifications";
import { CONFIG, CONST, game, getDocumentClass, localize } from "../world";
import { canvas } from "./canvas";
import type { Token } from "./token";

const GAP = 8;
let bound: Token | undefined;

function toggle(button: HTMLElement, pressed: boolean, set: (active: boolean) => unknown): HTMLElement {
  button.ariaPressed = String(pressed);
  button.addEventListener("click", () => set(!pressed));
  return button;
}

/** Combat and visibility apply to every selected token. */
function controls(token: Token): HTMLElement {
  const selected = canvas.tokens.controlled.map(({ document }) => document);
  const enlist = (active: boolean): unknown =>
    getDocumentClass("Token")[active ? "createCombatants" : "deleteCombatants"](selected);
  const hide = (hidden: boolean): unknown =>
    canvas.scene?.updateEmbeddedDocuments(
      "Token",
      selected.map(({ id }) => ({ _id: id, hidden })),
    );
  const configure = iconButton("fa-gear", "Configure token");
  configure.addEventListener("click", () => void configureToken(token));
  return make(
    "div",
    { class: "controls" },
    toggle(iconButton("fa-hand-fist", "Toggle combat state"), token.document.inCombat, enlist),
    game.user.isGM && toggle(iconButton("fa-eye-slash", "Toggle visibility"), token.document.hidden, hide),
    toggle(iconButton("fa-bullseye", "Toggle target"), token.isTargeted, (active) =>
      token.setTarget(active, { releaseOthers: false }),
    ),
    game.user.isGM && configure,
  );
}

async function configureToken({ document: token }: Token): Promise<void> {
  closeHud();
  const dispositions = mapValues(invert(CONST.TOKEN_DISPOSITIONS), capitalize<string>);
  const changes = await askFor(`Token: ${token.name}`, "Update Token", [
    labelled("Name", make("input", { name: "name", value: token.name })),
    labelled(
      "Disposition",
      createSelect(dispositions, { selected: token.disposition }, { name: "disposition", "data-dtype": "Number" }),
    ),
    labelled(
      "Rotation",
      createNumberInput({ name: "rotation", value: token.rotation }),
      "Degrees clockwise from south.",
    ),
    labelled("Width", createNumberInput({ name: "width", value: token.width }), "In grid spaces, as is the height."),
    labelled("Height", createNumberInput({ name: "height", value: token.height })),
  ]);
  if (changes) await token.update(changes, { method: "config" });
}

/** A leading sign makes the entry a change rather than a new value. */
function numberBox(label: string, value: number, set: (entered: number, isDelta: boolean) => unknown): HTMLElement {
  const box = make("input", { value, inputmode: "numeric", "aria-label": label });
  box.addEventListener("focus", () => box.select());
  box.addEventListener("change", () => {
    const text = box.value.trim();
    if (/^[+-]?\d+(\.\d+)?$/.test(text)) set(Number(text), /^[+-]/.test(text));
    else notifications.warn(`${label} must be a number, such as 5, +2 or -3.`);
  });
  return make("label", {}, label, box);
}

function barBox({ document: token, actor }: Token): HTMLElement | null {
  const bar = token.getBarAttribute("bar1");
  if (!bar?.editable) return null;
  return numberBox("Bar value", Number(bar.value), (entered, isDelta) =>
    actor?.modifyTokenAttribute(bar.attribute, entered, isDelta, bar.type === "bar"),
  );
}

function statusPalette({ actor }: Token): HTMLElement | null {
  if (!actor) return null;
  const buttons = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const label = localize(name);
      const attributes = { type: "button", "aria-label": label, "data-tooltip-text": label, "data-status-id": id };
      const button = make("button", attributes, make("img", { src: img, alt: "" }));
      button.addEventListener("contextmenu", () => void actor.toggleStatusEffect(id, { overlay: true }));
      return toggle(button, actor.statuses.has(id), (active) => actor.toggleStatusEffect(id, { active }));
    });
  return make("div", { class: "status-effects" }, ...buttons);
}

export function drawHud(): void {
  const prior = document.getElementById("token-hud");
  const focused = prior?.querySelector(":focus")?.ariaLabel;
  prior?.remove();
  if (!bound?.controlled) return (bound = undefined);
  const { document: token, element, name } = bound;
  const hud = make(
    "div",
    { id: "token-hud", role: "group", "aria-label": `Controls for ${name}` },
    controls(bound),
    barBox(bound),
    numberBox("Elevation", token.elevation, (entered, isDelta) =>
      token.update({ elevation: entered + (isDelta ? token.elevation : 0) }),
    ),
    statusPalette(bound),
  );
  const board = required("#board");
  board.append(hud);
  const room = board.getBoundingClientRect();
  const { left, right, top } = element.getBoundingClientRect();
  hud.style.left = pixels(right + GAP + hud.offsetWidth < room.right ? right + GAP : left - GAP - hud.offsetWidth);
  hud.style.top = pixels(clamp(top - room.top, 0, room.height - hud.offsetHeight));
  if (focused) required(`[aria-label="${CSS.escape(focused)}"]`, hud).focus();
}

export function openHud(token: Token): void {
  if (!token.control({ releaseOthers: !token.controlled })) return;
  bound = token;
  drawHud();
  required("#token-hud button").focus();
}

/** Says whether there was one to close. */
export function closeHud(): boolean {
  const wasOpen = bound !== undefined;
  if (document.activeElement?.closest("#token-hud")) bound?.element.focus();
  bound = undefined;
  drawHud();
  return wasOpen;
}
