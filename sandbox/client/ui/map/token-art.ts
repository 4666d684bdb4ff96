import { clamp, partition } from "es-toolkit";
import { make, pixels } from "../dom";
import { CONST, game } from "../world";
import type { Token } from "./token";

function displays(mode: number, { controlled, hover, isOwner }: Token): boolean {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const rules: Record<number, boolean> = {
    [CONTROL]: controlled,
    [OWNER_HOVER]: isOwner && hover,
    [HOVER]: hover,
    [OWNER]: isOwner,
    [ALWAYS]: true,
  };
  return rules[mode] ?? false;
}

function healthBar(token: Token): HTMLElement | false {
  const bar = displays(token.document.displayBars, token) && token.document.getBarAttribute("bar1");
  if (!bar || !bar.max) return false;
  return make("div", { class: "bar", style: `--filled: ${clamp(Number(bar.value) / bar.max, 0, 1) * 100}%` });
}

function statusIcons({ actor }: Token): HTMLElement[] {
  const [overlays, statuses] = partition(actor?.temporaryEffects ?? [], (effect) =>
    Boolean(effect.getFlag("core", "overlay")),
  );
  return [
    ...overlays.slice(-1).map(({ img, name }) => make("img", { class: "overlay", src: img, alt: name })),
    make("div", { class: "statuses" }, ...statuses.map(({ img, name }) => make("img", { src: img, alt: name }))),
  ];
}

export function drawToken(token: Token): void {
  const { element, document: source, controlled, hover, name } = token;
  const { x, y, elevation, rotation } = source;
  const { width, height } = source.getSize();
  Object.assign(element.style, {
    left: pixels(x),
    top: pixels(y),
    width: pixels(width),
    height: pixels(height),
  });
  Object.assign(element, { ariaLabel: name, ariaPressed: String(controlled), hidden: !token.visible });
  element.dataset.disposition = String(source.disposition);
  const current = game.combat?.started === true && game.combat.combatant?.tokenId === token.id;
  const states = { controlled, hover, targeted: token.isTargeted, unseen: source.hidden, "current-turn": current };
  for (const [state, holds] of Object.entries(states)) element.classList.toggle(state, holds);
  const { childNodes: layers } = make(
    "div",
    {},
    make("div", { class: "facing", style: `rotate: ${rotation}deg` }),
    make("img", { class: "art", src: source.texture.src, alt: "" }),
    ...statusIcons(token),
    healthBar(token),
    elevation !== 0 && make("span", { class: "elevation" }, `${elevation > 0 ? "+" : ""}${elevation}`),
    displays(source.displayName, token) && make("span", { class: "nameplate ellipsis" }, name),
  );
  element.replaceChildren(...layers);
}
