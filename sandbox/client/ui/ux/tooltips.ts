import { clamp, debounce } from "es-toolkit";
import { closest, make, pixels } from "../dom";
import { cleanHTML, localize } from "../world";

const OWNERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;
const GAP = 6;

function show(tooltip: HTMLElement, owner: HTMLElement): void {
  if (!owner.isConnected) return;
  const { tooltip: key, tooltipText, tooltipHtml } = owner.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (key) tooltip.innerHTML = cleanHTML(localize(key));
  else tooltip.textContent = owner.ariaLabel;
  if (!tooltip.hasChildNodes()) return;
  tooltip.showPopover();
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const fitsBelow = bottom + GAP + offsetHeight < window.innerHeight;
  tooltip.style.left = pixels(clamp(left + (width - offsetWidth) / 2, GAP, window.innerWidth - offsetWidth - GAP));
  tooltip.style.top = pixels(fitsBelow ? bottom + GAP : top - GAP - offsetHeight);
}

export function startTooltips(): void {
  const tooltip = make("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  const showSoon = debounce(show, DELAY_MS);
  const hide = (): void => {
    showSoon.cancel();
    tooltip.hidePopover();
  };
  document.addEventListener("pointerover", (event) => {
    hide();
    const owner = closest(event, OWNERS);
    if (owner) showSoon(tooltip, owner);
  });
  document.addEventListener("pointerdown", hide, { capture: true });
}
